import { setTimeout as sleep } from "node:timers/promises";
import { assume, type Checks, need, type Trial, tell } from "@triptych-mcp/core/cli/selftest";
import {
  answerTo,
  decide,
  isError,
  nameChoices,
  readsAsCannotAsk,
  type ToolCall,
} from "@triptych-mcp/core/cli/selftest/hosted";
import type { Prompt } from "@triptych-mcp/core/google/hosted";
import * as v from "valibot";
import {
  draftsAnswer,
  gettingMessage,
  gettingThread,
  idsAnswer,
  newestDrafts,
  newestIds,
  outsideMessage,
  Page,
  searching,
} from "./samples.ts";

const WAIT_MS = 120_000;
const MOST_THREADS = 5;

export const PROMPT_CHECKS: Checks = {
  async "Listing ids and reading drafts bring up no prompt"(trial) {
    const ids = await trial.once(idsAnswer);
    assume(ids.kind === "done", "THREAD_VIEW_IDS_ONLY asks, or fails.");
    const listed = await trial.once(draftsAnswer);
    assume(listed.kind === "done", "list_drafts asks, or fails.");
    const [draft] = await newestDrafts(trial);
    if (!draft) return "The mailbox has no draft to read.";
    const read = await answerTo(trial, ["get_draft", { draftId: draft.id }]);
    assume(read.kind === "done", "get_draft asks, or fails.");
    return undefined;
  },

  async "A prompt for outside mail can be read, and offers to allow or deny once"(trial) {
    const threadId = await trial.once(outsideThread);
    const calls = {
      THREAD_VIEW_SUMMARY: searching("SUMMARY"),
      get_thread: gettingThread(threadId),
      get_message: gettingMessage(threadId, "MINIMAL"),
      RAW: gettingMessage(threadId, "RAW"),
    };
    const asked = new Map<string, string[]>();
    for (const [name, call] of Object.entries(calls)) {
      const answer = await answerTo(trial, call);
      if (answer.kind === "prompt") asked.set(name, answer.prompt.choices);
    }
    need(asked.size > 0, NOT_ASKED);
    const isNested = trial.exchanges.some(({ reply }) => reply.text.includes('"elicitRequest"'));
    const choices = [...asked.values()];
    const detail = `${[...asked.keys()].join(", ")} asked, in the ${isNested ? "nested" : "standard"} shape, with ${nameChoices(choices.flat())}.`;
    assume(
      choices.every((each) => each.includes("ALLOW_ONCE") && each.includes("DENY_ONCE")),
      detail,
    );
    return detail;
  },

  async "A client that cannot ask is told so"(trial) {
    const { call } = await freshPrompt(trial);
    const answer = await answerTo(trial, call, { canAsk: false });
    assume(readsAsCannotAsk(answer), "Google's answer does not say that an approval is missing.");
    const form = answer.kind === "protocolError" ? "Error -32021" : "An isError result";
    const search = await answerTo(trial, searching("SUMMARY"), { canAsk: false });
    if (search.kind !== "done") return `${form}. A search fails too.`;
    const isCounted = v.parse(Page, search.content).omittedContent.length > 0;
    return `${form}. A search ${isCounted ? "counts" : "does not count"} omitted mail.`;
  },

  async "A denial comes back as an error"(trial) {
    const { call, prompt } = await freshPrompt(trial);
    const { choice, answer } = await decide(trial, call, prompt, "To test this, choose DENY_ONCE.");
    need(choice.startsWith("DENY"), "The prompt was not denied.");
    assume(isError(answer), "It looks like a success, or like another prompt.");
    const hasReason = answer.kind === "toolError" && answer.reasons.includes("UserDeniedAction");
    return `${hasReason ? "With" : "Without"} the reason UserDeniedAction.`;
  },

  async "An approval still works after two minutes"(trial) {
    const { call, prompt } = await freshPrompt(trial);
    const until = performance.now() + WAIT_MS;
    const agrees = await trial.terminal?.agrees("\nThe next check waits for two minutes.");
    need(agrees, "Nobody agreed to the wait.");
    tell("Waiting.");
    while (performance.now() < until) await sleep(100);
    const { choice, answer } = await decide(trial, call, prompt, "To test this, allow it.");
    need(choice.startsWith("ALLOW"), "The prompt was denied.");
    assume(answer.kind === "done", "Google asked again, or refused.");
  },
};

export const ALWAYS_CHECK: Checks = {
  async 'An "always" also serves a client that cannot ask'(trial) {
    const call = gettingThread(await trial.once(outsideThread));
    need(
      (await answerTo(trial, call)).kind === "done",
      'It needs an "always" for get_thread. Run grant.',
    );
    const answer = await answerTo(trial, call, { canAsk: false });
    assume(answer.kind === "done", "Such a client is refused, so grant does not help it.");
  },
};

const NOT_ASKED = 'Google did not ask. An "always" or an administrator has allowed outside mail.';

/** The id of a thread that Google asks about, or would if nothing had allowed it. */
async function outsideThread(trial: Trial): Promise<string> {
  for (const { id } of (await trial.once(newestIds)).threads.slice(0, MOST_THREADS)) {
    const answer = await answerTo(trial, gettingThread(id));
    if (answer.kind === "prompt") return id;
    if (answer.kind === "done" && outsideMessage(answer.content)) return id;
  }
  return need<string>(false, "The newest threads have no mail from outside.");
}

/** Each check gets its own, so that no prompt's state is handed in twice. */
async function freshPrompt(trial: Trial): Promise<{ call: ToolCall; prompt: Prompt }> {
  const call = gettingThread(await trial.once(outsideThread));
  const answer = await answerTo(trial, call);
  return { call, prompt: need(answer.kind === "prompt" && answer.prompt, NOT_ASKED) };
}
