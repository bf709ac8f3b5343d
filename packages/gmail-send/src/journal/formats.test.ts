import { createHmac } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

const DINNER = { subject: "Dinner", body: "Seven?", cc: ["Bo@example.com"] };

// Each is what the built command wrote after an unknown send of email() and a success of DINNER.
// Never edit one: every later release must open them and hash the same way.
const WRITTEN_BY_0_1_0 =
  '{"format":"triptych-send-journal","version":1,"key":"bfb09983767cac0f3f838eddfbdb76ed0d47072931540d5b0f15f8d318aafdc4","entries":[{"ref":"eb7220c9ed14","state":"unknown","at":"2026-12-30T04:53:31.216Z","keepUntil":"2026-12-30T05:53:31.216Z","message":"c75d2b54e88b6978d5cb3b0e9487f406","envelope":"caa17e413422253996f47a148d22cc9d"},{"ref":"eb88cc4a8bf6","state":"sent","at":"2026-12-30T04:53:31.382Z","keepUntil":"2026-12-30T05:53:31.382Z","message":"2426fb5bdf588a3fd1a83c1477653599","envelope":"f5f81492a8ee1fd53fb4248e318152e7"}]}\n';
const VERSION_2 =
  '{"format":"triptych-send-journal","version":2,"key":"a74e99e4c7d78ce0bfe162324eaefe050d21fe2c6a216a46cbb886686d0d5b7e","entries":[{"ref":"dd536fded408","state":"unknown","at":"2026-12-30T04:57:02.723Z","keepUntil":"2026-12-30T05:57:02.723Z","message":"114772cab61395dc0feb3be8d95fed58","recipients":["661a97f246590d4207329a6d8135f988"],"subject":"d6f3559dc8549848f9a26f2a1e982b86","body":"18206a943022e5e5f40aeea98642bf3e","grant":"acc20837e4d41c5a43ab09f737a628a6"},{"ref":"69f502ad81f6","state":"sent","at":"2026-12-30T04:57:03.088Z","keepUntil":"2026-12-30T05:57:03.088Z","message":"b7a5ff8fa6f7f092d9773a62c081f5e1","recipients":["661a97f246590d4207329a6d8135f988","133961fa633d4fff1720e784e56429be"],"subject":"ee15166efe24227625bff38da3ac0c06","body":"db2e3a5547611e7c76a1f36308b72dd9","grant":"acc20837e4d41c5a43ab09f737a628a6"}]}\n';

/** The same journal if that send had had another subject, hashed as the release's manual says. */
function withSubject(subject) {
  const journal = JSON.parse(WRITTEN_BY_0_1_0);
  const hmac = createHmac("sha256", Buffer.from(journal.key, "hex"));
  hmac.update(JSON.stringify([email().to, subject]));
  journal.entries[0].envelope = hmac.digest("hex").slice(0, 32);
  return JSON.stringify(journal);
}

test.each([
  ["a forward by 0.1.0", withSubject("Fwd: Lunch"), [{}, { subject: "Re: Fwd: Lunch" }]],
  ["release 0.1.0", WRITTEN_BY_0_1_0, [{}, { body: "One?" }, { subject: "Re: Lunch" }]],
  ["format version 2", VERSION_2, [{ body: "One?" }, { subject: "Food", cc: ["cy@example.com"] }]],
])("a journal of %s still blocks what it blocked", async (_, stored, retries) => {
  const rig = await testRig({ movableClock: true });
  const folder = join(rig.home, "journal");
  mkdirSync(folder);
  writeFileSync(join(folder, "journal-4.json"), stored);
  rig.clock.shiftWall(Date.parse(JSON.parse(stored).entries[1].at) + 60_000 - Date.now());
  const sender = await rig.connect("gmail-send", { flags: ["--journal", folder] });

  await sender.call("send_email", email({ subject: "Tea", body: "Four?" }));
  for (const repeat of [...retries, DINNER]) {
    expect((await sender.fail("send_email", email(repeat))).category).toBe("duplicate_send");
  }
  expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
});
