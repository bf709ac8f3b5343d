import type { Mailbox, StoredMessage } from "@triptych-mcp/sandbox";

/** Something that a job must bring back, in any one of these spellings. */
export type Fact = string[];

/** Throws unless the results hold every fact. A body left in base64 is decoded, and counts. */
export function checkFacts(who: string, results: string[], facts: Fact[]): void {
  if (facts.length === 0) throw new Error(`There is no fact to check for ${who}.`);
  const text = plain(results.map(readable).join("\n"));
  const missing = facts.filter((fact) => !fact.some((form) => text.includes(plain(form))));
  if (missing.length === 0) return;
  throw new Error(`${who} left out ${missing.length} of ${facts.length} facts: ${missing[0]?.[0]}`);
}

function readable(result: string): string {
  if (!result.startsWith("{")) return result;
  const strings: string[] = [];
  JSON.parse(result, (key, value: unknown) => {
    if (typeof value === "string") {
      strings.push(key === "data" ? Buffer.from(value, "base64url").toString() : value);
    }
    return value;
  });
  return strings.join("\n");
}

/** Line wrapping and quote marks do not change what was said. */
function plain(text: string): string {
  return text.replace(/[\s>]+/g, " ");
}

export function senderOf({ parsed }: StoredMessage): Fact {
  return parsed.from?.value.flatMap(({ address }) => address ?? []) ?? [];
}

export function dateOf({ internalDate, root }: StoredMessage): Fact {
  return [
    new Date(internalDate).toISOString().slice(0, 19),
    String(internalDate),
    ...root.headers.filter(({ name }) => name === "Date").map(({ value }) => value),
  ];
}

export function subjectOf({ parsed }: StoredMessage): Fact {
  return parsed.subject ? [parsed.subject.replace(/^Re: /, "")] : [];
}

/** The first message with exactly this subject. */
export function messageAbout(mailbox: Mailbox, subject: string): StoredMessage {
  const message = mailbox.messages().find(({ parsed }) => parsed.subject === subject);
  if (!message) throw new Error(`The sample mail has no "${subject}".`);
  return message;
}
