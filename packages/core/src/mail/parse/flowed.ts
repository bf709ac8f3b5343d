import type { Pace } from "../pace.ts";

/** Joins the lines that a sender wrapped under `format=flowed` (RFC 3676). Takes LF line ends. */
export async function unflow(text: string, deleteSpace: boolean, pace: Pace): Promise<string> {
  const lines: string[] = [];
  let openDepth: number | undefined;
  await pace.each(text.split("\n"), (line) => {
    const depth = line.search(/[^>]|$/);
    // One leading space is stuffing, which protects a line that starts with a space or ">".
    const content = line.slice(line[depth] === " " ? depth + 1 : depth);
    const isSignatureMark = content === "-- ";
    const isFlowed = content.endsWith(" ") && !isSignatureMark && content.trim() !== "";
    const words = isFlowed && deleteSpace ? content.slice(0, -1) : content;
    if (openDepth === depth && !isSignatureMark && content !== "") lines[lines.length - 1] += words;
    else
      lines.push(depth > 0 && words ? `${">".repeat(depth)} ${words}` : ">".repeat(depth) + words);
    openDepth = isFlowed ? depth : undefined;
  });
  return lines.join("\n");
}
