import { filesDirCheck } from "@triptych-mcp/core/attachments";
import {
  adoptZone,
  invalidInput,
  pathFlag,
  switchFlag,
  TIME_ZONE_FLAG,
} from "@triptych-mcp/core/base";
import { secretPaths } from "@triptych-mcp/core/credentials";
import type { Options, Setup } from "@triptych-mcp/core/server";
import { Pager } from "./paging/pager.ts";

export const FLAGS = {
  timeZone: TIME_ZONE_FLAG,
  filesDir: pathFlag("DIR", "The sender's --files-dir. Offer list_files and attachFiles for it."),
  restAttachments: switchFlag(
    "With --upstream hosted, offer get_attachment, which uses Gmail's REST API.",
  ),
};

export interface Services {
  /** An IANA name. */
  timeZone(): string;
  pager: Pager;
  filesDir?: string;
  /** Whether the sender, on the same upstream, takes From and the threading headers. */
  sendsHeaders: boolean;
}

export function setUp(options: Options<typeof FLAGS>): Setup<Services> {
  if (options.restAttachments && options.upstream !== "hosted") {
    throw invalidInput("--rest-attachments goes with --upstream hosted. Leave it out.");
  }
  const { filesDir } = options;
  return {
    checks: filesDir ? [filesDirCheck(filesDir, secretPaths(options))] : [],
    services: {
      pager: new Pager(options.maxResultChars),
      timeZone: adoptZone(options.timeZone),
      filesDir,
      sendsHeaders: options.upstream === "rest",
    },
  };
}
