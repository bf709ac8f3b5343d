import * as v from "valibot";

/** Room for a 35 MB message in base64, with its JSON. */
export const LARGE_REPLY_BYTES = 64 * 2 ** 20;

/** Gmail leaves out a list that is empty. */
export function listOrEmpty<Input, Output>(
  item: v.GenericSchema<Input, Output>,
): v.OptionalSchema<v.GenericSchema<Input[], Output[]>, () => never[]> {
  return v.optional(v.array(item), () => []);
}

/** An id that Google gave, checked since it goes on into results and paths. */
export const GoogleId = v.pipe(v.string(), v.regex(/^[\w-][\w:-]{0,127}$/));
export const Identified = v.object({ id: GoogleId });
