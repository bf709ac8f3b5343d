import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { fieldsOf, listTools } from "../list-tools.ts";
import { NOTES } from "./index.ts";

/** Each field without a note, and each note without a field. Shared notes may have some to spare. */
function mismatches(schema, notes = {}, path, shared = {}) {
  const fields = fieldsOf(schema);
  const missing = Object.entries(fields).flatMap(([key, field]) => {
    const entry = notes[key] ?? shared[key];
    if (!entry) return [`${path}.${key} has no note`];
    return entry.isExplainedElsewhere
      ? mismatches(field, {}, `${path}.${key}`, entry.fields)
      : mismatches(field, entry.fields, `${path}.${key}`);
  });
  const stale = Object.keys(notes).filter((key) => !fields[key]);
  return [...missing, ...stale.map((key) => `${path}.${key} does not exist`)];
}

test("every tool, argument and result field has a note, and every note a subject", async () => {
  const rig = await testRig();
  const tools = (
    await Promise.all(SERVER_NAMES.map((each) => listTools(rig, each, "rest")))
  ).flat();
  const problems = tools.flatMap(({ name, inputSchema, outputSchema }) => {
    const notes = NOTES[name] ?? {};
    return [
      ...mismatches(inputSchema, notes.arguments, name),
      ...(outputSchema
        ? mismatches(outputSchema, notes.result, `${name}'s result`, notes.sharedResult)
        : []),
    ];
  });
  expect(problems, "Mend packages/docs-generator/src/notes").toEqual([]);
  expect(Object.keys(NOTES).sort()).toEqual(tools.map(({ name }) => name).sort());
  expect(tools.filter((tool) => !tool.outputSchema)).toMatchObject([{ name: "get_attachment" }]);
});

test("get_attachment, which declares no result, gives just the fields that have notes", async () => {
  const { sandbox, connect } = await testRig();
  const inner = "Content-Type: application/pdf; name=a.pdf\n\n%PDF";
  const { id: messageId } = await sandbox.mailbox.deliver({
    attachments: [
      { filename: "long.txt", content: Buffer.from("café ".repeat(20_000), "latin1") },
      { filename: "mail.eml", content: `Subject: Hi\n${inner}` },
      { filename: "empty.doc", content: "" },
    ],
    text: "Three files",
  });
  const reader = await connect("gmail-read");
  const results = await Promise.all(
    ["1", "2", "3"].map((partId) => reader.call("get_attachment", { messageId, partId })),
  );
  const { result } = NOTES.get_attachment;
  expect(new Set(results.flatMap(Object.keys))).toEqual(new Set(Object.keys(result)));
  expect(Object.keys(results[1].attachments[0])).toEqual(Object.keys(result.attachments.fields));
});
