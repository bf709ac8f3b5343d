import { headerText, invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

export const listFiles = defineTool({
  name: "list_files",
  title: "List files to attach",
  description: "List the files that prepare_send's attachFiles takes, newest first.",
  uses: [],
  isOffered: ({ filesDir }) => filesDir !== undefined,
  input: v.strictObject({
    find: v.optional(headerText(255)),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({
    files: v.array(v.object({ filename: v.string(), size: v.number() })),
    nextPageToken: v.optional(v.string()),
    note: v.optional(v.string()),
  }),
  async run({ find = "", pageToken }, { filesDir, pager }) {
    if (!filesDir) throw invalidInput("This server has no --files-dir.");
    const pages = pager.open(["files", find], pageToken);
    const { findFiles } = await import("../find/files.ts");
    const { files, note } = findFiles(filesDir, find);
    const { items, nextPageToken } = pages.list(files);
    return { files: items, nextPageToken, note };
  },
});
