import type { Mailbox } from "./mailbox.ts";
import type { StoredMessage } from "./message.ts";
import { Refusal } from "./refusal.ts";
import { type Test, termTest } from "./search-terms.ts";

const MAX_NESTING = 50;
/** A bracket, a minus, `operator:`, a quoted phrase or a word. */
const TOKEN = /[(){}]|-(?=\S)|[a-z_0-9]+:(?=[^\s)}])|"[^"]*"?|[^\s(){}"]+/gi;
const OPERATOR = /^[a-z_0-9]+:$/i;
const ASKS_FOR_HIDDEN = /(?:^|[\s({])(?:in|is|label):"?(?:trash|spam|anywhere)(?![^\s)}"])/i;

export type Search = { query?: string; labelIds?: string[]; includeSpamTrash?: boolean };

/** The messages that match, newest first. */
export function search(mailbox: Mailbox, options: Search): StoredMessage[] {
  const { query = "", labelIds = [], includeSpamTrash = false } = options;
  const unknown = labelIds.find((id) => mailbox.labelList.find(id)?.id !== id);
  if (unknown !== undefined) throw new Refusal("invalid", `Invalid label: ${unknown}`);

  const isHidden = (id: string): boolean => id === "TRASH" || id === "SPAM";
  const showsHidden = includeSpamTrash || labelIds.some(isHidden) || ASKS_FOR_HIDDEN.test(query);
  return mailbox
    .messages()
    .filter((message) => showsHidden || !message.labelIds.some(isHidden))
    .filter((message) => labelIds.every((id) => message.labelIds.includes(id)))
    .filter(compile(query, mailbox))
    .reverse();
}

/** Each thread's first message in a list: for a search, its newest match. */
export function onePerThread(messages: StoredMessage[]): StoredMessage[] {
  const first = new Map<string, StoredMessage>();
  for (const message of messages) {
    if (!first.has(message.threadId)) first.set(message.threadId, message);
  }
  return [...first.values()];
}

/** As in Gmail, OR binds tighter than the implied AND, and unbalanced brackets are forgiven. */
export function compile(query: string, mailbox: Mailbox): Test {
  const tokens = query.match(TOKEN) ?? [];
  let next = 0;

  function sequence(closer: string | undefined, operator: string, depth: number): Test[] {
    const choices: Test[][] = [];
    let joinsLast = false;
    for (let token = tokens[next]; token !== undefined && token !== closer; token = tokens[next]) {
      if (["OR", "|", "AND", ")", "}"].includes(token)) {
        joinsLast = token === "OR" || token === "|";
        next++;
        continue;
      }
      const test = term(operator, depth);
      const last = joinsLast ? choices.at(-1) : undefined;
      if (last) last.push(test);
      else choices.push([test]);
      joinsLast = false;
    }
    next++;
    return choices.map(anyOf);
  }

  function term(operator: string, depth: number): Test {
    if (depth > MAX_NESTING) throw new Refusal("invalid", "Invalid query: nested too deeply");
    const token = tokens[next++] ?? "";
    if (token === "(") return allOf(sequence(")", operator, depth + 1));
    if (token === "{") return anyOf(sequence("}", operator, depth + 1));
    if (OPERATOR.test(token)) return term(token.slice(0, -1).toLowerCase(), depth + 1);
    if (token !== "-") return termTest(operator, token.replaceAll('"', ""), mailbox);
    const negated = term(operator, depth + 1);
    return (message) => !negated(message);
  }

  return allOf(sequence(undefined, "", 0));
}

function allOf(tests: Test[]): Test {
  return (message) => tests.every((test) => test(message));
}

function anyOf(tests: Test[]): Test {
  return (message) => tests.some((test) => test(message));
}
