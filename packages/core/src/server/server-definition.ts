import type { LocalCheck } from "../base/check.ts";
import type { FlagTable, NoFlags } from "../base/flags.ts";
import type { Operations } from "./operations.ts";
import type { Options } from "./options.ts";
import type { Prompt } from "./prompt.ts";
import type { Tool } from "./tool.ts";

/** All that a server is. The manifest prints it and the running server enforces it. */
export interface ServerDefinition<
  Services extends object = object,
  Flags extends FlagTable = NoFlags,
> {
  name: string;
  version: string;
  summary: string;
  instructions: string;
  effect: "NETWORK_READ" | "EXTERNAL_WRITE" | "EXTERNAL_MESSAGE";
  risk: "LOW" | "MEDIUM" | "HIGH";
  idempotency: "READ_ONLY" | "NON_IDEMPOTENT";
  profiles: Record<string, Profile>;
  /** Not loaded until a client asks for them. */
  prompts?(): Promise<Prompt[]>;
  upstreams: {
    /** It has every operation, so it is not loaded until a tool is called. */
    rest(): Promise<Operations>;
    hosted(options: Options<Flags>): Promise<Operations>;
  };
  flags: Flags;
  /** Builds what outlives a call. It touches neither the disk nor the network. */
  setUp(options: Options<Flags>): Setup<Services>;
}

export interface Toolset {
  scopes: string[];
  tools: Tool[];
}

export interface Profile extends Toolset {
  /** What `--with NAME` can add. A profile's own scopes never change. */
  optIns?: Record<string, Toolset>;
}

export interface Setup<Services = object> {
  /** Joins every tool's context. */
  services: Services;
  checks?: LocalCheck[];
  /** Whether `--confirm` is on, which needs a client that can ask the person. */
  confirms?: boolean;
}
