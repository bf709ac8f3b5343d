export const HIDDEN_TEXT_WARNING = "Hidden text was removed.";

/** Anything that draws nothing, except tab, line feed and carriage return. */
const INVISIBLE_RUN =
  /(?:[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]|[^\P{Cc}\t\n\r]){1,1000}/gu;

/** The tags of the flags of England, Scotland and Wales. Other tag sequences can spell anything. */
const FLAG_TAGS = ["gbeng", "gbsct", "gbwls"].map((code) =>
  String.fromCodePoint(...[...`${code}\x7f`].map((letter) => 0xe0000 + letter.charCodeAt(0))),
);

const AFTER_EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u;
const AFTER_SHAPED_SCRIPT = /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}])[\p{L}\p{M}]$/u;

/** The start of a run that shapes the character before it, and so is part of what people see. */
function neededPrefix(run: string, before: string, after: string): string {
  const flag = before === "🏴" ? FLAG_TAGS.find((tags) => run.startsWith(tags)) : undefined;
  if (flag) return flag;
  if (AFTER_EMOJI.test(before)) return /^[\ufe0e\ufe0f]?\u200d?/.exec(run)?.[0] ?? "";
  if (run === "\ufe0f" && after === "\u20e3") return run;
  if (/\p{sc=Han}$/u.test(before)) return /^\p{Variation_Selector}/u.exec(run)?.[0] ?? "";
  if (AFTER_SHAPED_SCRIPT.test(before)) return /^[\u180b-\u180f\u200c\u200d]/.exec(run)?.[0] ?? "";
  return "";
}

/** Tags and strings of selectors can spell out a message; an override shows text reversed. */
const CARRIES_TEXT = /[\u{e0020}-\u{e007e}\u202e]|\p{Variation_Selector}{3}/u;

/**
 * Removes characters that a person cannot see. Padding, soft hyphens and direction marks say
 * nothing, so only what can carry a message counts as hidden text.
 */
export function stripInvisible(text: string): { text: string; hadHiddenText: boolean } {
  let hadHiddenText = false;
  const visible = text.replace(INVISIBLE_RUN, (run: string, at: number) => {
    if (/^[\v\f\x85]+$/.test(run)) return " ";
    // Padding after plain letters is by far the commonest case, and shapes nothing.
    if (run.length === 1 && run < "\u202e" && text.charCodeAt(at - 1) < 0x80) return "";
    const before = text.slice(Math.max(0, at - 2), at);
    const kept = neededPrefix(run, before, text.charAt(at + run.length));
    hadHiddenText ||= CARRIES_TEXT.test(run.slice(kept.length));
    return kept;
  });
  return { text: visible, hadHiddenText };
}
