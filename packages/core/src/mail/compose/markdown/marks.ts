import type { MarkdownIt, StateInline } from "markdown-it";

// Mail is full of sums, paths and names of files. A mark counts only where it is plainly one.

/** Scripts that set words apart by spaces. In the others, emphasis starts in the middle of a run. */
export const SPACED_WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}]/u;
/** With no space to put beside it, a mark often stands between a letter and punctuation. */
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const BEFORE_OPENER = /[^\p{Pe}\\/=+^%.@$&-]/u;
const LONGEST_WORD = 300;

export function readMarksStrictly(parser: MarkdownIt): void {
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(
      start: number,
      canSplitWord: boolean,
    ): ReturnType<StateInline["scanDelims"]> {
      const run = super.scanDelims(start, canSplitWord);
      const mark = this.src.slice(start, start + run.length);
      const before = this.src.slice(Math.max(0, start - 40), start);
      const after = this.src.slice(start + run.length, start + run.length + 40);
      const [previous = " ", next = " "] = [before.at(-1), after[0]];
      const isBeside = (outer: string, inner: string): boolean =>
        mark === "**" && UNSPACED_LETTER.test(outer) && /\p{P}/u.test(inner);
      return {
        length: run.length,
        can_open: (run.can_open || isBeside(previous, next)) && opens(mark, before, after),
        can_close: (run.can_close || isBeside(next, previous)) && closes(mark, before, after),
      };
    }
  };
  parser.inline.ruler.before("escape", "typed", (state, silent) => {
    const typed = typedAt(state.src, state.pos);
    if (!silent) state.pending += typed;
    state.pos += typed.length;
    return typed !== "";
  });
}

function opens(mark: string, before: string, after: string): boolean {
  const previous = before.at(-1) ?? " ";
  if (SPACED_WORD.test(previous)) return false;
  // `__init__` is a name, and `*.txt` and `**/docs` are patterns.
  if (mark === "__" && /^[a-z][a-z\d_]*__/.test(after)) return false;
  if (mark === "*" ? /^[.,/\\)]/.test(after) : /^\/(\*|\w+\/)/.test(after)) return false;
  return BEFORE_OPENER.test(previous) || (mark === "**" && /[/-]/.test(previous));
}

function closes(mark: string, before: string, after: string): boolean {
  if (SPACED_WORD.test(after[0] ?? " ") || /^[.,]?\d|^\(/.test(after)) return false;
  if (mark.startsWith("_")) return !/^([./@\\-][\p{L}\p{N}]|\/)/u.test(after);
  return mark !== "*" || !(/[/\\(]$/.test(before) || /^\.\p{L}/u.test(after));
}

/** The marks at this place that are text, as in `\\server\_old` or `` it`s ``. */
function typedAt(source: string, at: number): string {
  if (source[at] === "\\") return isEscape(source, at) ? "" : "\\";
  // The line that defines a reference is not a use of it.
  const opensLine = source[at] === "[" && (source[at - 1] ?? "\n") === "\n";
  if (opensLine && /^\[[^\]]+\]:/.test(source.slice(at, at + LONGEST_WORD))) return "[";
  if (source[at] !== "`" || !SPACED_WORD.test(source[at - 1] ?? " ")) return "";
  return /^`+/.exec(source.slice(at, at + LONGEST_WORD))?.[0] ?? "";
}

function isEscape(source: string, at: number): boolean {
  const before = source.slice(Math.max(0, at - LONGEST_WORD), at);
  const after = source.slice(at + 1, at + LONGEST_WORD);
  const start = before.split(/\s/).at(-1) ?? "";
  const isPath = /\\[\\\p{L}\p{N}]|^\W?[a-z]:\\/iu.test(`${start}\\${after.split(/\s/, 1)[0]}`);
  if (isPath) return false;
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (/^[-+#>]/.test(after)) return line === "";
  if (/^[.)]/.test(after)) return /^\d+$/.test(line);
  if (after.startsWith("_")) return !/[^\s("'_]$/.test(start) || /^_([\s.,;:!?)\\]|$)/.test(after);
  return /^[*`~[\]<]/.test(after);
}
