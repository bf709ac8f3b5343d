import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { dateOf, withoutFileDebris } from "./mailbox/raw.ts";

type MailFile = { path: string; raw: Buffer };

/** Reads the `.eml` files in and below a folder, oldest first, so that replies find their threads. */
export async function readMailFolder(dir: string): Promise<MailFile[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true }).catch(
    (cause: unknown) => {
      throw new Error(`Cannot read the mail folder ${dir}. Name a folder of .eml files.`, {
        cause,
      });
    },
  );
  const paths = entries
    .filter((entry) => !entry.isDirectory() && /\.eml$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  if (paths.length === 0) {
    throw new Error(`There is no .eml file in ${dir}. Name a folder that holds some.`);
  }

  const now = Date.now();
  const files = [];
  for (const path of paths) {
    const raw = withoutFileDebris(await readFile(path));
    files.push({ path, raw, date: dateOf(raw) ?? now });
  }
  return files.sort((a, b) => a.date - b.date);
}
