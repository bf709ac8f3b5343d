import { newsletterIssue, OWNER, SAMPLE, type Sandbox } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import type { Agent } from "./agent.ts";
import { heading, remark } from "./screen.ts";

const NEWSLETTERS = 1200;

const Found = v.object({ threads: v.tuple([v.object({ id: v.string() })]) });
const Message = v.object({
  id: v.string(),
  sender: v.string(),
  senderName: v.optional(v.string(), ""),
  toRecipients: v.optional(v.array(v.string()), []),
  ccRecipients: v.optional(v.array(v.string()), []),
  attachments: v.optional(v.array(v.object({ partId: v.string() })), []),
});
type Message = v.InferOutput<typeof Message>;
const Thread = v.object({ id: v.string(), subject: v.string(), messages: v.array(Message) });
const Prepared = v.object({
  arguments: v.record(v.string(), v.unknown()),
  save: v.optional(v.record(v.string(), v.unknown()), {}),
});

const status = (value: string): v.GenericSchema => v.object({ status: v.literal(value) });
const failure = (value: string): v.GenericSchema => v.object({ category: v.literal(value) });

async function findAndRead(
  agent: Agent,
  query: string,
): Promise<v.InferOutput<typeof Thread> & { last: Message }> {
  const { threads } = await agent.call("search_threads", { query }, Found);
  const thread = await agent.call("get_thread", { threadId: threads[0].id }, Thread);
  return { ...thread, last: v.parse(Message, thread.messages.at(-1)) };
}

export async function answerAConversation(agent: Agent, sandbox: Sandbox): Promise<void> {
  const { mailbox } = sandbox;
  heading("Find a conversation and read it");
  const { id: threadId, subject, messages, last } = await findAndRead(agent, SAMPLE.chain.query);
  const bytes = messages.reduce((sum, { id }) => sum + mailbox.message(id).raw.length, 0);
  remark(
    `Those ${messages.length} messages are ${bytes.toLocaleString("en")} bytes in the mailbox, since each quotes all before it.`,
  );

  heading("Label it and draft a reply");
  await agent.call("create_label", { name: "Waiting" }, status("created"));
  await agent.call(
    "modify_labels",
    { threadIds: [threadId], addLabels: ["Waiting"], removeLabels: ["UNREAD"] },
    status("applied"),
  );
  await agent.call(
    "create_draft",
    { replyToMessageId: last.id, body: "The revised plan follows on Monday." },
    status("draft_saved"),
  );

  const body = "Thursday at ten suits us. We will meet you there.";
  if (agent.offers("prepare_send"))
    await replyToAllButOne(agent, sandbox, { threadId, subject, last, body });
  else {
    heading("Send a reply in the thread");
    const reply = { to: [last.sender], cc: [], bcc: [], subject: `Re: ${subject}`, threadId };
    await agent.call("send_email", { ...reply, body }, status("sent"));
  }
  if (mailbox.sent().at(-1)?.threadId !== threadId) throw new Error("The reply left its thread.");
}

async function replyToAllButOne(
  agent: Agent,
  { mailbox }: Sandbox,
  {
    threadId,
    subject,
    last,
    body,
  }: { threadId: string; subject: string; last: Message; body: string },
): Promise<void> {
  heading("Reply to all but one, signed and quoted");
  const [left = "", ...others] = last.toRecipients.filter((each) => each !== OWNER.address);
  await mailbox.deliver(
    {
      from: `${last.senderName} <${last.sender}>`,
      to: [...OWNER.aliases, left, ...others],
      cc: last.ccRecipients,
      subject: `Re: ${subject}`,
      text: "I am trying the studio's address too. Thursday or Friday?",
    },
    { threadId },
  );
  remark(
    "One more message has come, to an alias. The sender cannot read, so the reader builds the reply and it passes by in plain view.",
  );
  const reply = await agent.call(
    "prepare_send",
    { threadId, body, replyAll: true, without: [left] },
    Prepared,
  );
  await agent.call("send_email", reply.arguments, status("sent"));
}

export async function forwardAnInvoice(agent: Agent, { mailbox }: Sandbox): Promise<void> {
  heading("Read an invoice and forward it with its file");
  const { last } = await findAndRead(agent, SAMPLE.invoice.query);
  const file = { messageId: last.id, partId: last.attachments[0]?.partId };
  const total = SAMPLE.invoice.total;
  await agent.call(
    "get_attachment",
    file,
    v.object({ text: v.pipe(v.string(), v.includes(total)) }),
  );
  const forward = {
    forwardMessageId: last.id,
    to: ["books@ledgerly.example"],
    body: `Please pay ${total}.`,
  };
  const prepared = await agent.call("prepare_send", forward, Prepared);
  await agent.call("save_attachments", prepared.save, v.object({ files: v.array(v.unknown()) }));
  await agent.call("send_email", prepared.arguments, status("sent"));
  remark(
    `Files that arrived with the forward: ${mailbox.sent().at(-1)?.parsed.attachments.length}.`,
  );
}

export async function archiveInBulk(agent: Agent, { mailbox }: Sandbox): Promise<void> {
  heading("Archive years of one newsletter with one approval");
  for (let issue = 1; issue <= NEWSLETTERS; issue += 1) {
    await mailbox.deliver({
      ...newsletterIssue(issue),
      date: new Date(Date.now() - (NEWSLETTERS - issue + 1) * 86_400_000),
    });
  }
  const Counted = v.object({ count: v.literal(NEWSLETTERS), query: v.string() });
  const { count, query } = await agent.call(
    "count_messages",
    { query: "from:digest@tidetables.example" },
    Counted,
  );
  await agent.call(
    "modify_labels",
    { query, maxCount: count, removeLabels: ["INBOX"] },
    status("applied"),
  );
}

export async function loseAReply(
  agent: Agent,
  { faults, hosted, mailbox }: Sandbox,
): Promise<void> {
  heading("A send whose reply is lost");
  remark("Gmail will store this message and then drop the connection before it answers.");
  hosted.settings.askFor.send = false;
  faults.inject({ on: ({ name }) => name.includes("send"), applied: true, reply: "reset" });
  const order = {
    to: ["orders@kilnworks.example"],
    cc: [],
    bcc: [],
    subject: "Order: 40 boxes of tile",
  };
  await agent.call(
    "send_email",
    { ...order, body: "Please deliver 40 boxes on Friday." },
    failure("send_unknown_outcome"),
  );

  remark("A careless agent tries again in other words.");
  await agent.call(
    "send_email",
    { ...order, body: "We need 40 boxes by Friday, please." },
    failure("duplicate_send"),
  );
  const copies = mailbox.sent().filter(({ parsed }) => parsed.subject === order.subject).length;
  remark(`Copies of the order that the supplier received: ${copies}.`);
}
