import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "./index.ts";

test("loads mail as people save it, and names a folder that has none", async () => {
  const dir = await mkdtemp(join(tmpdir(), "mail-"));
  onTestFinished(() => rm(dir, { recursive: true }));
  await expect(startSandbox({ mail: { dir: join(dir, "gone") } })).rejects.toThrow("Cannot read");
  await expect(startSandbox({ mail: { dir } })).rejects.toThrow("no .eml file");

  await mkdir(join(dir, "older"));
  await writeFile(
    join(dir, "a.eml"),
    "\uFEFF\r\n\r\nSubject: Re: Keys\r\nDate: 2 Mar 2026 10:00 +0000\r\nIn-Reply-To: <k@x>\r\n\r\nHere",
  );
  await writeFile(
    join(dir, "older", "b.EML"),
    "From jo@example.com Sun Mar  1 10:00:00 2026\nSubject: Keys\nDate: 1 Mar 2026 10:00 +0000\nMessage-ID: <k@x>\n\nWhere?",
  );
  const sandbox = await startSandbox({ mail: { dir } });
  onTestFinished(() => sandbox.close());
  const [question, answer] = sandbox.mailbox.messages();
  expect([question.parsed.subject, answer.parsed.subject]).toEqual(["Keys", "Re: Keys"]);
  expect(answer.threadId).toBe(question.id);
});
