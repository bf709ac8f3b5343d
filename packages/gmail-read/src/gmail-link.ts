import { invalidInput } from "@triptych-mcp/core/base";

// Google does not document the addresses of Gmail's web page. This follows public reports.

const TOKEN_DIGITS = "BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz";
const BASE64_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const TOKEN = new RegExp(`^[${TOKEN_DIGITS}]{28,100}$`);
const HEX_ID = /^[\da-f]{11,16}$/i;

/** In these views the place after the name is a query or a label, however much it looks like an id. */
const VIEWS_WITH_ARGUMENT = ["search", "advanced-search", "label", "category"];

const SEARCH_INSTEAD = "Find the conversation with search_threads, by its subject or people.";

/** The API's id of the conversation that a link from Gmail opens. An id is returned as it is. */
export function threadIdIn(given: string): string {
  const isLink = given.includes("/");
  if (!isLink && !TOKEN.test(given)) return given;
  const name = isLink ? nameInLink(given) : given;
  if (HEX_ID.test(name)) return name.toLowerCase();

  const [, kind, number = ""] =
    /^#?(?:thread-)?([af]):(r-?\d+|\d+)/.exec(TOKEN.test(name) ? decoded(name) : name) ?? [];
  if (kind === "f" && /^\d{1,20}$/.test(number)) return BigInt(number).toString(16);
  throw invalidInput(
    kind === "a"
      ? `That link is to a conversation that the owner began, and such links hold no id. ${SEARCH_INSTEAD}`
      : `That link does not lead to one conversation in Gmail. ${SEARCH_INSTEAD}`,
  );
}

function nameInLink(link: string): string {
  const address = link.trim().replace(/^<|[>).,]+$/g, "");
  const whole = /^https?:/i.test(address) ? address : `https://${address}`;
  const url = URL.parse(whole);
  if (url?.hostname !== "mail.google.com") return "";
  const [view = "", ...places] = url.hash.slice(1).split("?", 1)[0]?.split("/") ?? [];
  const inView = places.slice(VIEWS_WITH_ARGUMENT.includes(view) ? 1 : 0).findLast(Boolean);
  // A window of its own, and the page for printing, name the conversation in the query.
  return inView ?? url.searchParams.get("permthid") ?? url.searchParams.get("th") ?? "";
}

/** A token is a number in base 40 which, written in base 64, is the Base64 of a name. */
function decoded(token: string): string {
  let number = 0n;
  for (const digit of token) number = number * 40n + BigInt(TOKEN_DIGITS.indexOf(digit));
  let base64 = "";
  for (; number > 0n; number /= 64n) base64 = BASE64_DIGITS[Number(number % 64n)] + base64;
  return Buffer.from(base64, "base64").toString("latin1");
}
