import { type Header, headerValue } from "./headers.ts";

/** Drops comments and quoted strings, which can repeat a sender's words or an earlier verdict. */
function bareResults(header: string): string {
  let depth = 0;
  let bare = "";
  for (const [token] of header.matchAll(/\\.?|"[^"()]*"|[()"]|[^\\()"]+/gs)) {
    if (token === "(") depth++;
    else if (token === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0 && !token.startsWith('"')) bare += token;
  }
  return bare;
}

/** Gmail puts its verdict on top. Any other Authentication-Results may be the sender's work. */
export function failedDmarc(headers: readonly Header[]): boolean {
  const header = headerValue(headers, "Authentication-Results") ?? "";
  const [checker = "", ...results] = bareResults(header).split(";");
  return (
    /^\s*mx\.google\.com(?:\s|$)/i.test(checker) &&
    results.some((result) => /^\s*dmarc\s*=\s*fail\b/i.test(result))
  );
}
