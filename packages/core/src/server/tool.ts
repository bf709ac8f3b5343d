import type * as v from "valibot";
import type { Call } from "../base/call.ts";
import type { FlagTable } from "../base/flags.ts";
import type { Options } from "./options.ts";

/** What every tool is handed beside its arguments. A server adds its own services to it. */
export interface ToolContext<Mailbox> {
  mailbox: Mailbox;
  call: Call;
  /** Changes whenever the credential does, so that nothing is kept from one mailbox for another. */
  grant: string;
  /** The time by Google's clock, which is known once Google has answered a request. */
  googlesTime(): number;
  /** Whether a result would stay within `--max-result-chars`. */
  fits(result: object): boolean;
  /** Adds an image to the result, outside the character budget. */
  showImage(bytes: Uint8Array, mimeType: string): void;
}

type InputSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;
type OutputSchema = v.ObjectSchema<v.ObjectEntries, undefined>;

/** How much less of a tool a server offers under its profile, its upstream and its flags. */
export interface Narrowing<Argument extends string = string> {
  description?: string;
  /** Other descriptions for arguments. */
  notes?: Partial<Record<Argument, string>>;
  /** Arguments to leave out. */
  without?: Argument[];
  /** The only values that an argument may have. */
  choices?: Partial<Record<Argument, string[]>>;
  /** Lower limits on the length of lists. */
  most?: Partial<Record<Argument, number>>;
}

/** An argument's name, or `list.field` for a field of a list's items. */
type ArgumentOf<Input> = {
  [Name in keyof Input & string]-?:
    | Name
    | (NonNullable<Input[Name]> extends (infer Item extends object)[]
        ? `${Name}.${keyof Item & string}`
        : never);
}[keyof Input & string];

interface About {
  name: string;
  title: string;
  description: string;
  /** Whether it can overwrite or remove. The other hints follow from the server's effect. */
  destructive?: boolean;
  /** Takes arguments only as the schema gives them, so that what was approved is what runs. */
  exactArguments?: boolean;
  /** Its result may hold images. Those come with no structured content, so it lists no schema for it. */
  showsImages?: boolean;
  /** By argument: the next step for a caller who gives one, or a value, that is not offered. */
  remedies?: Record<string, string>;
  meta?: Record<string, unknown>;
}

/** A tool as the roster and the runner see it. */
export interface Tool extends About {
  uses: string[];
  usesIfServed?: string[];
  needs?: Partial<Record<string, string[]>>;
  input: InputSchema;
  output: OutputSchema;
  isOffered?(options: Options): boolean;
  narrow?(options: Options): Narrowing;
  run(input: object, context: ToolContext<object>): Promise<unknown>;
}

/** A server's `defineTool`. It joins a tool to its schemas, its server's operations and its flags. */
export type DefineTool<Mailbox, Services, Flags extends FlagTable> = <
  Input extends InputSchema,
  Output extends OutputSchema,
  Used extends keyof Mailbox & string = never,
  Needy extends ArgumentOf<v.InferOutput<Input>> = never,
  Needed extends keyof Mailbox & string = never,
  Optional extends keyof Mailbox & string = never,
>(
  tool: About & {
    /** The operations that it calls. An upstream that lacks one does not offer the tool. */
    uses: Used[];
    /** Those that only one argument needs. An upstream that lacks one does not offer that. */
    needs?: Record<Needy, Needed[]>;
    /** Those that it can do without. */
    usesIfServed?: Optional[];
    input: Input;
    output: Output;
    isOffered?(options: Options<Flags>): boolean;
    narrow?(options: Options<Flags>): Narrowing<ArgumentOf<v.InferOutput<NoInfer<Input>>>>;
    run: (
      input: v.InferOutput<Input>,
      context: Services &
        ToolContext<
          NoInfer<
            Pick<Mailbox, Used | Exclude<Needed, Optional>> & Partial<Pick<Mailbox, Optional>>
          >
        >,
    ) => Promise<v.InferInput<Output>>;
  },
) => Tool;

export function toolDefiner<Mailbox, Services, Flags extends FlagTable>(): DefineTool<
  Mailbox,
  Services,
  Flags
> {
  // The checks are all in the parameter's type, which the runner has no need to know.
  return (tool) => tool as Tool;
}
