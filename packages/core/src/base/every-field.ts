/**
 * What is left of an object once every field has been taken out by name. Code that must consider
 * each field of a message ends with `others satisfies NoFields`, so a new one does not compile.
 */
export type NoFields = Record<string, never>;

/** `Given`, as long as it has no field that `Known` lacks, and that would be dropped in silence. */
export type Exactly<Known, Given> = Known & {
  [Field in Exclude<keyof Given, keyof Known>]?: never;
};
