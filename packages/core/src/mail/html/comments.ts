const LAYOUT_WORD =
  /\b(?:start|begin|end|(?:pre)?header|footer|body|head|content|container|wrapper|section|row|col(?:umn)?s?|table|cell|block|module|hero|banner|logo|image|button|cta|action|spacer|divider|separator|nav|menu|social|main|layout|template|preview|title|copy|styles?|css|fonts?|outlook|mso|mobile|desktop|pixel|tracking|signature|fragment)\b/i;

const MAX_NOTE_WORDS = 8;

/**
 * Whether a comment says something, as opposed to labelling a template's sections or holding
 * markup for Outlook. No comment reaches the text; this decides only whether to warn.
 */
export function isProse(comment: string): boolean {
  const words =
    comment
      .replace(/<(style|xml)\b.*?(?:<\/\1>|$)|<[^<>]*>|&\w+;|\[(?:end)?if[^[\]]*\]/gis, " ")
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .match(/\p{L}{2,40}/gu) ?? [];
  if (words.length > MAX_NOTE_WORDS) return true;
  const isMarkup = /^\s*(?:\[if|<!\[endif|\?xml)/i.test(comment);
  return words.length > 0 && !isMarkup && !LAYOUT_WORD.test(words.join(" "));
}
