import { invalidInput, switchFlag } from "@triptych-mcp/core/base";
import type { Options, Setup } from "@triptych-mcp/core/server";
import { Pager } from "./paging/pager.ts";

export const FLAGS = {
  restAttachments: switchFlag(
    "With --upstream hosted, offer get_attachment, which uses Gmail's REST API.",
  ),
};

export interface Services {
  pager: Pager;
}

export function setUp(options: Options<typeof FLAGS>): Setup<Services> {
  if (options.restAttachments && options.upstream !== "hosted") {
    throw invalidInput("--rest-attachments goes with --upstream hosted. Leave it out.");
  }
  return { services: { pager: new Pager(options.maxResultChars) } };
}
