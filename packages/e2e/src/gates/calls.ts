import { email } from "@triptych-mcp/harness/testing";

/** A valid call of every tool, on a mailbox made for it. */
export async function callsOn({ mailbox }) {
  const attachments = [{ filename: "a.txt", content: "hello" }];
  const { id: messageId, threadId } = await mailbox.deliver({
    subject: "Hi",
    text: "Hello",
    attachments,
  });
  const withoutFiles = await mailbox.deliver({ text: "Plain" });
  const draft = await mailbox.deliver(
    { from: mailbox.address, text: "Draft" },
    { labels: ["DRAFT"] },
  );
  for (const name of ["Old", "Gone"]) mailbox.createLabel(name);
  const filter = mailbox.filters.add({
    criteria: { query: "old" },
    action: { removeLabelIds: ["INBOX"] },
  });
  return {
    get_thread: { threadId },
    get_threads: { threadIds: [threadId] },
    get_message: { messageId },
    get_draft: { draftId: draft.draftId },
    get_attachment: { messageId, partId: "1" },
    prepare_send: { threadId, body: "Hi" },
    prepare_reply: { threadId: withoutFiles.threadId },
    search_messages: { query: "hello" },
    count_messages: { query: "hello" },
    create_draft: { replyToMessageId: messageId, body: "Hi" },
    create_drafts: { drafts: [{ replyToMessageId: messageId, body: "Hi" }] },
    update_draft: { draftId: draft.draftId, expectedMessageId: draft.id, body: "New" },
    create_label: { name: "New" },
    update_label: { name: "Old", new_name: "Newer" },
    delete_label: { name: "Gone" },
    modify_labels: { threadIds: [threadId], addLabels: ["New"] },
    move_threads: { threadIds: [threadId], to: "inbox" },
    trash_thread: { threadId },
    untrash_thread: { threadId },
    trash_message: { messageId },
    untrash_message: { messageId },
    save_attachments: { attachments: [{ messageId, partId: "1" }] },
    create_filter: { query: "news", markRead: true },
    delete_filter: { filterId: filter.id },
    send_email: email(),
  };
}
