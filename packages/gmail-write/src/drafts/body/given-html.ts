import { refuseRemoteContent } from "./remote-content.ts";
import { BLOCK_TAGS, BREAK, runHtml, spliced, textRuns } from "./text-runs.ts";

/** A caller's HTML as it is saved: it fetches nothing, and shows the lines that they meant. */
export function checkedHtml(html: string): string {
  refuseRemoteContent(html);
  const tags = html.toLowerCase().match(/(?<=<)[a-z][a-z\d]*/g) ?? [];
  return tags.some((tag) => BLOCK_TAGS.has(tag)) ? html : withBreaks(html.trim());
}

/** Text with only inline tags was written as lines. A line end beside a `<br>` is that break. */
function withBreaks(html: string): string {
  const splices = textRuns(html).flatMap((run) => {
    const text = run.text.replace(/\s+/g, (gap) =>
      gap.includes(BREAK) ? gap : gap.replace(/\r\n?|\n/g, BREAK),
    );
    return text === run.text ? [] : { ...run, text: runHtml(text) };
  });
  return spliced(html, splices);
}
