import { toBareAddress } from "@triptych-mcp/core/mail";
import { splitText } from "@triptych-mcp/core/mail/compose";
import { addressesIn } from "@triptych-mcp/core/mail/replies";
import type { Outgoing } from "./outgoing.ts";

// Slips that a person would catch on reading a message again. Each rule is narrow, since warnings
// on ordinary mail would teach everyone to pass over them.

/** The author's own claim, as opposed to "thanks for the attached report". */
const CLAIMS_FILE = new RegExp(
  [
    String.raw`\b(I|we)(['’]ve| have)( also| just| now)? (attached|enclosed)\b`,
    String.raw`\b(I|we)(['’]m|['’]re| am| are)?( also)? (attaching|attach|enclosing|enclose)\b`,
    String.raw`\b(is|are|['’]s) (also )?attached\b(?! to (?!this))`,
    String.raw`\b(find|see) (the |my |our )?(\w+ ){0,2}attached\b`,
    String.raw`^(please |kindly )?see (the )?attachments?\b|^PFA\b`,
    String.raw`^\W*attached\b|\battached\W*$(?<!\b(you|was|were) attached\W*)`,
  ].join("|"),
  "i",
);
const DENIES = /\b(no|not|nothing|never|if|can|could|should|shall|will)\b|n['’]t\b/i;
const TAKES_BACK = /^\s*(no|none|nothing)\b/i;

/** Brackets that are no Markdown link, and a template's double braces. */
const BRACKETED = /(?<![\]\w])\[([^[\]\n]{2,40})\](?![([:])|\{\{[^{}\n]{1,40}\}\}/g;
/** Whatever stands in brackets for the person who is greeted. */
const GREETED = /(?<=^(?:Dear|Hi|Hello|Hey) )[[<{][\p{L} _]{2,40}[\]>}](?=[,:!]|$)/mu;
const ASKS_FOR_VALUE =
  /^(insert|add|enter|your|recipient)\b|\b(name|date|time|company|title|position|address|number|amount|link|topic|details|todo|tbd|placeholder)$/i;

/** Different providers, whose names happen to be alike. */
const LOOKALIKE_PROVIDERS = ["gmail.com", "ymail.com", "email.com", "mail.com"];

export function slipsIn(outgoing: Outgoing, hasFiles: boolean): string[] {
  const { words } = splitText(outgoing.body);
  const own = words.replace(/^>.*/gm, "");
  const placeholder = placeholderIn(own) ?? placeholderIn(outgoing.ownSubject ?? "");
  return [
    !hasFiles && claimsFile(own) && "The text says that something is attached, but no file is.",
    placeholder && `${placeholder} looks like a placeholder that was not filled in.`,
    ...lookalikes(outgoing),
  ].filter((warning) => typeof warning === "string");
}

function claimsFile(words: string): boolean {
  const clauses = words.split(/(?<=[.!?,;:])\s|\n/).map((clause) => clause.trim().slice(0, 500));
  return clauses.some((clause) => {
    const claim = CLAIMS_FILE.exec(clause);
    if (!claim) return false;
    // What comes after the claim, as in "so you can sign it", seldom denies it.
    const end = claim.index + claim[0].length;
    return (
      !DENIES.test(clause.slice(0, end)) &&
      !TAKES_BACK.test(clause.slice(end)) &&
      !clause.endsWith("?")
    );
  });
}

function placeholderIn(words: string): string | undefined {
  return (
    [...words.matchAll(BRACKETED)].find(
      ([, label]) => label === undefined || ASKS_FOR_VALUE.test(label.replaceAll("_", " ").trim()),
    )?.[0] ?? GREETED.exec(words)?.[0]
  );
}

/** A mistyped recipient looks like this, and so does a stranger who poses as a correspondent. */
function lookalikes({ envelope: { to, cc, bcc }, thread = [], alias }: Outgoing): string[] {
  const recipients = domainsOf([...to, ...cc, ...bcc]);
  const people = thread.flatMap(({ headers }) =>
    ["From", "Reply-To", "To", "Cc"].flatMap((field) => addressesIn(headers, field)),
  );
  const known = domainsOf(
    [...people, ...(alias ? [alias] : [])].flatMap(({ address }) => toBareAddress(address) ?? []),
  );
  for (const domain of recipients) {
    const other = [...known, ...recipients].find((each) => areAlike(domain, each));
    if (other) {
      return [
        `A recipient is at ${domain}, which is nearly ${other}, also in this conversation. Check for a typing error or an impostor.`,
      ];
    }
  }
  return [];
}

function domainsOf(addresses: string[]): string[] {
  const domains = addresses.map((each) => each.slice(each.lastIndexOf("@") + 1).toLowerCase());
  return [...new Set(domains)];
}

/** One character added, dropped or changed, two swapped, or "rn" for "m". */
function areAlike(a: string, b: string): boolean {
  if (a === b || [a, b].every((domain) => LOOKALIKE_PROVIDERS.includes(domain))) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  return (
    x.slice(1) === y.slice(1) ||
    x.slice(1) === y ||
    x === y.slice(1) ||
    x === y.charAt(1) + y.charAt(0) + y.slice(2) ||
    x.replaceAll("rn", "m") === y.replaceAll("rn", "m")
  );
}
