import { FILES_DIR_FLAG, filesDirCheck } from "@triptych-mcp/core/attachments";
import { adoptZone, TIME_ZONE_FLAG } from "@triptych-mcp/core/base";
import type { Options, Setup } from "@triptych-mcp/core/server";

export const FLAGS = { filesDir: FILES_DIR_FLAG, timeZone: TIME_ZONE_FLAG };

export interface Services {
  /** An IANA name. */
  timeZone(): string;
  filesDir?: string;
}

export function setUp({
  filesDir,
  credentialFile,
  timeZone,
}: Options<typeof FLAGS>): Setup<Services> {
  return {
    services: { filesDir, timeZone: adoptZone(timeZone) },
    checks: filesDir ? [filesDirCheck(filesDir, [credentialFile])] : [],
  };
}
