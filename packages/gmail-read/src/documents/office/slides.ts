import { type DocumentText, type ReadOptions, UnreadableError } from "../content.ts";
import { leftOutWarning, numbered } from "./left-out.ts";

export type Slide = { isHidden: boolean; read(): string[] };

/** The wanted slides of a deck in any format, each under its number. */
export function slidesText(
  slides: Slide[],
  { pages, includeHidden }: ReadOptions,
  warnings: Set<string>,
): DocumentText {
  const { first = 1, last = slides.length } = pages ?? {};
  if (pages && first > slides.length) {
    throw new UnreadableError(`The last slide is ${slides.length}. Pass pages up to that.`);
  }
  const skipped: number[] = [];
  const texts = slides.slice(first - 1, last).flatMap(({ isHidden, read }, index) => {
    if (isHidden && !includeHidden) {
      skipped.push(first + index);
      return [];
    }
    return [`[Slide ${first + index}${isHidden ? ", hidden" : ""}]`, ...read()].join("\n");
  });
  return {
    text: texts.join("\n\n"),
    warnings: [...leftOutWarning(numbered("slide", skipped)), ...warnings],
    lastPage: Math.min(last, slides.length),
  };
}
