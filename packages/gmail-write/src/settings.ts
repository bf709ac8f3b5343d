import { FILES_DIR_FLAG, filesDirCheck } from "@triptych-mcp/core/attachments";
import { adoptZone, pathFlag, TIME_ZONE_FLAG } from "@triptych-mcp/core/base";
import { secretPaths } from "@triptych-mcp/core/credentials";
import type { Options, Setup } from "@triptych-mcp/core/server";
import { saveDirCheck } from "./files/save-dir.ts";

export const FLAGS = {
  filesDir: FILES_DIR_FLAG,
  saveDir: pathFlag("DIR", "Offer save_attachments, which saves received files in this folder."),
  timeZone: TIME_ZONE_FLAG,
};

export interface Services {
  /** An IANA name. */
  timeZone(): string;
  filesDir?: string;
  saveDir?: string;
  isHosted: boolean;
}

export function setUp(options: Options<typeof FLAGS>): Setup<Services> {
  const { filesDir, saveDir, timeZone, upstream } = options;
  return {
    services: { filesDir, saveDir, timeZone: adoptZone(timeZone), isHosted: upstream === "hosted" },
    checks: [
      ...(filesDir ? [filesDirCheck(filesDir, secretPaths(options))] : []),
      ...(saveDir ? [saveDirCheck(saveDir, secretPaths(options))] : []),
    ],
  };
}
