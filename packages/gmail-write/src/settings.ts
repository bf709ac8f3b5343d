import { FILES_DIR_FLAG, filesDirCheck } from "@triptych-mcp/core/attachments";
import type { Options, Setup } from "@triptych-mcp/core/server";

export const FLAGS = { filesDir: FILES_DIR_FLAG };

export interface Services {
  filesDir?: string;
}

export function setUp({ filesDir, credentialFile }: Options<typeof FLAGS>): Setup<Services> {
  return {
    services: { filesDir },
    checks: filesDir ? [filesDirCheck(filesDir, [credentialFile])] : [],
  };
}
