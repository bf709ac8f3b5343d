import { connectAllThree } from "@triptych-mcp/harness/all-three";
import { approveAll, type Json, type Person } from "@triptych-mcp/harness/connection";
import type { Rig, UpstreamName } from "@triptych-mcp/harness/rig";
import * as v from "valibot";
import { showAnswer, showCall, showPrompt } from "./screen.ts";

/** Stands where a model would: one MCP client for each server, with every call put on screen. */
export interface Agent {
  offers(tool: string): boolean;
  /** Makes a call whose result must fit `expected`, so that a demo which goes wrong says so. */
  call<T>(tool: string, args: Json, expected: v.GenericSchema<unknown, T>): Promise<T>;
}

export async function startAgent(rig: Rig, upstream: UpstreamName): Promise<Agent> {
  const person: Person = (form) => {
    showPrompt(form.message);
    return approveAll(form);
  };
  const { offers, serverOf } = await connectAllThree(rig, { upstream, person });
  return {
    offers,
    async call(tool, args, expected) {
      const server = serverOf(tool);
      showCall(server.name, tool, args);
      const answer = await server.connection.answer(tool, args);
      showAnswer(answer);
      return v.parse(expected, answer.json);
    },
  };
}
