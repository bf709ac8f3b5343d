/** What a value adds to a result. The budget counts the JSON text, escapes included. */
export function jsonSize(value: unknown): number {
  return JSON.stringify(value).length;
}

/** The longest run of leading items that fits. */
export function fitItems<T>(items: T[], room: number): T[] {
  let used = 0;
  const firstOver = items.findIndex((item) => {
    used += jsonSize(item) + 1;
    return used > room;
  });
  return firstOver < 0 ? items : items.slice(0, firstOver);
}

/** How far back a cut may move to fall between lines, or at least between whole characters. */
const LOOK_BACK = 200;
let graphemes: Intl.Segmenter | undefined;

/** The longest start of the text that fits, cut where it splits no character. */
export function fitText(text: string, room: number): string {
  let end = 0;
  for (let used = 0; end < text.length; end += 1) {
    used += escapedSize(text.charCodeAt(end));
    if (used > room) break;
  }
  if (end === text.length || end === 0) return text.slice(0, end);

  const start = Math.max(0, end - LOOK_BACK);
  const lineEnd = start + text.slice(start, end).lastIndexOf("\n") + 1;
  if (lineEnd > start && start > 0) return text.slice(0, lineEnd);
  graphemes ??= new Intl.Segmenter();
  const boundary = graphemes.segment(text.slice(0, end + 2)).containing(end)?.index ?? 0;
  // A "character" longer than a page is an abuse of combining marks, and is cut between them.
  return boundary > 0 ? text.slice(0, boundary) : wholeCodePoints(text, end);
}

/** A short field cut to a length, with a mark that says so. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${wholeCodePoints(text, most - 1).trimEnd()}…`;
}

function wholeCodePoints(text: string, end: number): string {
  return text.slice(0, end).replace(/[\ud800-\udbff]$/, "");
}

function escapedSize(code: number): number {
  if (code === 0x22 || code === 0x5c || code === 0x0a || code === 0x09) return 2;
  return code < 0x20 ? 6 : 1;
}
