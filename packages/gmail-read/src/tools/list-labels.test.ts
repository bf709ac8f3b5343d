import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { allPages, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

test.each(UPSTREAMS)(
  "over %s, every label is listed once, however many pages it takes",
  async (upstream) => {
    const { sandbox, connect } = await testRig();
    const made = Array.from({ length: 60 }, (_, index) =>
      sandbox.mailbox.createLabel(`Bills/${2000 + index}`),
    );
    const reader = await connect("gmail-read", { upstream, flags: ["--max-result-chars", "2000"] });
    const labels = (await allPages(reader, "list_labels", {})).flatMap((page) => page.labels);

    expect(labels).toContainEqual({ labelId: "INBOX", name: "INBOX", labelType: "SYSTEM" });
    expect(labels.filter(({ labelType }) => labelType === "USER")).toEqual(
      made.map(({ id, name }) => ({ labelId: id, name, labelType: "USER" })),
    );
  },
);

test.each(UPSTREAMS)("over %s, counts are of conversations, on every page", async (upstream) => {
  const { sandbox, connect } = await testRig();
  sandbox.mailbox.fill(120, (n) => ({
    thread: n % 60,
    labels: [`Client ${n % 30}`, ...(n < 30 ? ["UNREAD"] : [])],
  }));
  const reader = await connect("gmail-read", { upstream, flags: ["--max-result-chars", "2000"] });
  const pages = await allPages(reader, "list_labels", { counts: true });
  const labels = pages.flatMap((page) => page.labels);

  expect(labels.filter(({ labelType }) => labelType === "USER")).toMatchObject(
    Array(30).fill({ threadsTotal: 2, threadsUnread: 1 }),
  );
  expect(labels.find(({ name }) => name === "INBOX")).toMatchObject({ threadsTotal: 0 });
});
