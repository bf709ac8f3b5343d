import * as v from "valibot";

/** A string that passes `test`. The rule stays out of the JSON Schema, where it would cost tokens. */
export function textThat(test: (text: string) => boolean, rule: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.check(test, rule));
}

export function described<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  description: string,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.description(description));
}

export function listOf<T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** Gmail's web page gives some drafts an id with a colon, such as `s:123`. */
export const GmailId = textThat(
  (id) => /^[\w-][\w:-]{0,127}$/.test(id),
  "must be an id as gmail-read gives it: up to 128 letters, digits, _, - or :",
);

export const SearchQuery = textThat(
  (query) => query.length <= 4000 && !query.includes("\0") && query.isWellFormed(),
  "must be a Gmail search of at most 4,000 characters",
);

/** Text for a header. Characters are counted as people count them, so an emoji is one. */
export function headerText(most: number): v.GenericSchema<string> {
  return v.pipe(
    bodyText(most),
    v.check((text) => !/[\r\n]/.test(text), "must be one line, with no CR or LF"),
  );
}

export function bodyText(most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check(
      (text) => text.length <= most || (text.length <= most * 2 && [...text].length <= most),
      `must have at most ${most} characters`,
    ),
    v.check(
      (text) => !text.includes("\0") && text.isWellFormed(),
      "must not hold NUL or half of a surrogate pair",
    ),
  );
}
