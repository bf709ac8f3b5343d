import { type Call, invalidInput } from "@triptych-mcp/core/base";
import { type Bodies, escapeHtml, textOf, withLinks } from "@triptych-mcp/core/mail/compose";
import { differences } from "./differences.ts";
import {
  BREAK,
  type Link,
  type Run,
  runHtml,
  type Splice,
  spliced,
  textRuns,
} from "./text-runs.ts";

const NOT_FOUND =
  "The draft does not hold find. Copy a few words of one line from get_draft, without the marks of a list, table or quote.";
const NOT_ALONE = "The draft holds find more than once. Give more of the words around it.";

/** A run, with its place in the text of the whole draft and the changes that fall in it. */
interface PlacedRun extends Run {
  at: number;
  changes: Splice[];
}

/** Changes one passage in both forms of a draft. Every tag stays, so all formatting does. */
export async function replacePassage(
  saved: Bodies,
  find: string,
  replaceWith: string,
  call: Call,
): Promise<Bodies> {
  const html = replaceInHtml(saved.html, find, replaceWith);
  const [match, another] = matchesIn(saved.text, find);
  // The plain form may have Markdown's marks, or a quote's, inside the passage.
  if (!match || another) return { html, text: await textOf(html, call) };
  return { html, text: spliced(saved.text, changesIn(match, find, replaceWith)) };
}

function replaceInHtml(html: string, find: string, replaceWith: string): string {
  const { runs, shown } = placed(textRuns(html));
  const [match, another] = matchesIn(shown, find);
  if (another) throw invalidInput(NOT_ALONE);
  if (!match) return spliced(html, [changedAddress(runs, find, replaceWith)]);

  for (const change of changesIn(match, find, replaceWith)) assign(change, runs);
  const changed = runs.filter(({ changes }) => changes.length > 0);
  const links = new Set(changed.flatMap(({ link }) => link ?? []));
  return spliced(html, [
    ...changed.map((run) => ({
      ...run,
      text: runHtml(newText(run), run.link ? escapeHtml : withLinks),
    })),
    ...[...links].flatMap((link) => followingItsText(link, runs)),
  ]);
}

function placed(plain: Run[]): { runs: PlacedRun[]; shown: string } {
  let shown = "";
  const runs = plain.map((run, index) => {
    if (run.block !== plain[index - 1]?.block) shown += "\n";
    const at = shown.length;
    shown += run.text;
    return { ...run, at, changes: [] };
  });
  return { runs, shown };
}

/** The first two places, which may overlap. Any run of spaces matches any other, and a straight quote a curly one. */
function matchesIn(text: string, find: string): RegExpExecArray[] {
  const literal = find
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]');
  const pattern = new RegExp(
    literal.replace(/^\s+|\s+/g, (_, at) => (at ? "\\s+" : "(?<!\\s)\\s+")),
    "g",
  );
  const first = pattern.exec(text);
  if (!first) return [];
  pattern.lastIndex = first.index + 1;
  const second = pattern.exec(text);
  return second ? [first, second] : [first];
}

/** What differs between `find` and `replaceWith`, at its place in the text that matched. */
function changesIn(match: RegExpExecArray, find: string, replaceWith: string): Splice[] {
  const units = (text: string): string[] => text.match(/\s+|\S/g) ?? [];
  const found = units(match[0]);
  const placeOf = (offset: number): number =>
    match.index + found.slice(0, units(find.slice(0, offset)).length).join("").length;
  return differences(find, replaceWith).map(({ start, end, text }) => ({
    start: placeOf(start),
    end: placeOf(end),
    text,
  }));
}

/** New words go where the old ones began. Added ones stay out of a link unless they lengthen its address. */
function assign({ start, end, text }: Splice, runs: PlacedRun[]): void {
  const near = runs.filter((run) => run.at <= end && run.at + run.text.length >= start);
  const covered = near.filter(
    (run) => start < end && run.at < end && run.at + run.text.length > start,
  );
  const worded = covered.filter((run) =>
    run.text.slice(Math.max(0, start - run.at), end - run.at).trim(),
  );
  if (worded.some(({ cell }) => cell !== worded[0]?.cell)) {
    throw invalidInput("That change spans several cells of a table. Change one cell at a time.");
  }
  const continued = near.find(
    (run) =>
      run.link && run.at < start && /^[/?#&.:=_-]*\w/.test(text) && showsAddress(run.link, runs),
  );
  const taker = worded[0] ?? continued ?? covered[0] ?? near.find(({ link }) => !link) ?? near[0];
  if (!taker) throw invalidInput(NOT_FOUND);
  for (const run of new Set([taker, ...covered])) {
    run.changes.push({
      start: Math.max(0, start - run.at),
      end: Math.min(run.text.length, end - run.at),
      text: run === taker ? text.replace(/\r\n?|\n/g, BREAK).replace(/(?<= ) /g, "\u00a0") : "",
    });
  }
}

function newText({ text, changes }: PlacedRun): string {
  return spliced(text, changes);
}

function showsAddress(link: Link, runs: Run[]): boolean {
  const bare = (address: string): string =>
    address.trim().replace(/^(https?:\/\/|mailto:|tel:)|\/$/gi, "");
  const shown = runs.flatMap((run) => (run.link === link ? run.text : [])).join("");
  return bare(shown) === bare(link.attributes.href ?? "");
}

/** A link that shows its own address must not go on leading to the old one. */
function followingItsText(link: Link, runs: PlacedRun[]): Splice[] {
  const after = runs
    .flatMap((run) => (run.link === link ? newText(run) : []))
    .join("")
    .trim();
  if (!showsAddress(link, runs)) return [];
  const scheme = /^(https?:\/\/|mailto:|tel:)/i.exec(link.attributes.href ?? "")?.[0] ?? "";
  if (!/^\S+[.:]\S+$|^[+\d-]+$/.test(after)) return [{ ...link, text: "<a>" }];
  return [withAddress(link, /^(https?|mailto|tel):/i.test(after) ? after : scheme + after)];
}

/** get_draft shows a link's address beside its words, so that can be the passage too. */
function changedAddress(runs: Run[], find: string, replaceWith: string): Splice {
  const links = new Set(runs.flatMap(({ link }) => link ?? []));
  const [link, another] = [...links].filter(({ attributes }) => attributes.href?.includes(find));
  if (!link) throw invalidInput(NOT_FOUND);
  const pieces = link.attributes.href?.split(find) ?? [];
  if (another || pieces.length > 2) throw invalidInput(NOT_ALONE);
  return withAddress(link, pieces.join(replaceWith));
}

function withAddress(link: Link, href: string): Splice {
  if (!/^(https?:\/\/|mailto:|tel:)\S+$/i.test(href)) {
    throw invalidInput("That would leave a link without a web, mail or telephone address.");
  }
  const attributes = Object.entries({ ...link.attributes, href })
    .filter(([name]) => /^[\w-]+$/.test(name))
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return { ...link, text: `<a${attributes.join("")}>` };
}
