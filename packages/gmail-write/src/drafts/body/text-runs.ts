import { checkTagDepth, escapeHtml, withLinks } from "@triptych-mcp/core/mail/compose";
import { Parser } from "htmlparser2";

/** Stands for a `<br>` in a run's text, where a line end is only a space. It matches `\s`. */
export const BREAK = "\v";

export const BLOCK_TAGS = new Set(
  `address article aside blockquote body caption center dd details div dl dt figcaption figure footer
  h1 h2 h3 h4 h5 h6 header hr html li main nav ol p pre section summary table td th tr ul`.split(
    /\s+/,
  ),
);
const UNSHOWN_TAGS = new Set(["script", "style", "title"]);

export interface Span {
  start: number;
  end: number;
}

/** The opening tag of a link. */
export interface Link extends Span {
  attributes: Record<string, string>;
}

/** All the text between two tags, `<br>` aside, and where it lies in the source. */
export interface Run extends Span {
  text: string;
  /** Runs of one paragraph, or one cell, have the same number. */
  block: number;
  cell: number;
  link?: Link;
}

export function textRuns(html: string): Run[] {
  const runs: Run[] = [];
  const open: string[] = [];
  const place: Pick<Run, "block" | "cell" | "link"> = { block: 0, cell: 0 };
  const here = (): Span => ({ start: parser.startIndex, end: parser.endIndex + 1 });

  function add(text: string): void {
    const last = runs.at(-1);
    const { start, end } = here();
    if (last?.end === start) Object.assign(last, { end, text: last.text + text });
    else runs.push({ start, end, text, ...place });
  }
  function pass(tag: string): void {
    if (BLOCK_TAGS.has(tag)) place.block++;
    if (tag === "td" || tag === "th") place.cell++;
  }
  const parser = new Parser({
    ontext: (text) => UNSHOWN_TAGS.has(open.at(-1) ?? "") || add(text),
    onopentag(tag, attributes) {
      checkTagDepth(open.push(tag));
      if (tag === "br") add(BREAK);
      if (tag === "a") place.link = { ...here(), attributes };
      pass(tag);
    },
    onclosetag(tag) {
      open.pop();
      if (tag === "a") place.link = undefined;
      pass(tag);
    },
  });
  parser.end(html);
  return withBareLinksAsText(runs, html);
}

/** A link that `withLinks` would write again is part of the text around it, so an edit links it afresh. */
function withBareLinksAsText(runs: Run[], html: string): Run[] {
  const joined: Run[] = [];
  for (const [index, run] of runs.entries()) {
    const whole = { start: run.link?.start ?? run.start, end: run.end + "</a>".length };
    const [before, after] = [runs[index - 1], runs[index + 1]];
    const inContext = (): string =>
      (before?.end === whole.start ? before.text.slice(-1) : "") +
      run.text +
      (after?.start === whole.end ? after.text : "");
    const isBare =
      run.link?.end === run.start &&
      withLinks(inContext()).includes(html.slice(whole.start, whole.end));
    const next = isBare ? { ...run, ...whole, link: undefined } : { ...run };
    const last = joined.at(-1);
    if (last?.end === next.start)
      Object.assign(last, { end: next.end, text: last.text + next.text });
    else joined.push(next);
  }
  return joined;
}

/** A run is always written afresh as a whole, so that no new text can complete a stray `<` in it. */
export function runHtml(text: string, toHtml = escapeHtml): string {
  return toHtml(text).replaceAll(BREAK, "<br>").replaceAll("\u00a0", "&nbsp;");
}

export interface Splice extends Span {
  text: string;
}

export function spliced(source: string, splices: Splice[]): string {
  const pieces: string[] = [];
  let at = 0;
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
    pieces.push(source.slice(at, start), text);
    at = end;
  }
  return pieces.join("") + source.slice(at);
}
