import { testRig } from "@triptych-mcp/harness/testing";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { invitationIn } from "./invitation.ts";

beforeAll(() => vi.stubEnv("TZ", "Europe/Oslo"));
afterAll(() => vi.unstubAllEnvs());

const event = (...lines) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"];
const calendar = (...lines) => ["BEGIN:VCALENDAR", ...lines.flat(), "END:VCALENDAR"].join("\r\n");
const read = (...lines) => invitationIn(Buffer.from(calendar(...lines)));

const NOON = "DTSTART:20260310T110000Z";
const OUTLOOK_ZONE = [
  "BEGIN:VTIMEZONE",
  "TZID:Customized Time Zone",
  "BEGIN:STANDARD",
  "TZOFFSETTO:+0530",
  "END:STANDARD",
  "END:VTIMEZONE",
];

test.each([
  // New York has changed its clocks by then, and Oslo has not.
  [["DTSTART;TZID=America/New_York:20260310T090000"], "2026-03-10T14:00:00+01:00", undefined],
  [["DTSTART;TZID=Customized Time Zone:20260710T090000"], "2026-07-10T05:30:00+02:00", undefined],
  [[NOON, "DURATION:PT1H30M"], "2026-03-10T12:00:00+01:00", "2026-03-10T13:30:00+01:00"],
  [
    ["DTSTART;TZID=Europe/Oslo:20260328T120000", "DURATION:P1D"],
    "2026-03-28T12:00:00+01:00",
    "2026-03-29T12:00:00+02:00",
  ],
  [["DTSTART;VALUE=DATE:20260310", "DTEND;VALUE=DATE:20260313"], "2026-03-10", "2026-03-12"],
  [["DTSTART;VALUE=DATE:20260310"], "2026-03-10", "2026-03-10"],
])("%j runs from %s to %s", (lines, start, end) => {
  expect(read(OUTLOOK_ZONE, event(...lines))).toEqual({ start, end });
});

test("a time in an unknown zone is not passed off as local", () => {
  expect(read(event("DTSTART;TZID=Mars:20260310T090000"))).toEqual({
    start: "2026-03-10T09:00:00",
    note: expect.stringContaining("not known"),
  });
});

test.each([
  [["METHOD:REQUEST", event(NOON)], undefined],
  [["METHOD:CANCEL", event(NOON)], "cancelled"],
  [[event(NOON, "STATUS:CANCELLED")], "cancelled"],
  [["METHOD:COUNTER", event(NOON)], "proposal"],
  [["METHOD:REPLY", event(NOON)], "answer"],
])("%j has the status %s", (lines, status) => {
  expect(read(...lines).status).toBe(status);
});

test("a series is given by its rule, and its other events are counted", () => {
  const moved = event("RECURRENCE-ID:20260317T110000Z", "DTSTART:20260318T110000Z");
  expect(read(moved, event(NOON, "RRULE:FREQ=WEEKLY"))).toMatchObject({
    start: "2026-03-10T12:00:00+01:00",
    repeats: "FREQ=WEEKLY",
    note: expect.stringMatching(/first time.*2 events/),
  });
});

test("a damaged file gives no invitation, and never an error", () => {
  expect(invitationIn(Buffer.from("no calendar"))).toBeUndefined();
  expect(read(event("DTSTART:soon"))).toBeUndefined();
  const time = fc.stringMatching(/^\d{4}[01]\d[0-3]\d(T[0-2]\d[0-6]\d00Z?)?$/);
  const duration = fc.stringMatching(/^P(\d{1,9}[WD])?(T\d{1,9}[HMS])?$/);
  fc.assert(
    fc.property(time, fc.oneof(time, duration), (start, end) => {
      const last = end.startsWith("P") ? `DURATION:${end}` : `DTEND:${end}`;
      const found = read(event(`DTSTART;TZID=Asia/Tokyo:${start}`, last));
      expect(`${found?.start}${found?.end}`).not.toMatch(/NaN|Invalid/);
    }),
    { seed: 1 },
  );
});

test("one call says when a meeting is, in the reader's zone", async () => {
  const { sandbox, connect } = await testRig();
  const content = calendar(
    "METHOD:REQUEST",
    event(
      "SUMMARY:Proofs\u{e0041}",
      "DTSTART;TZID=America/New_York:20260310T090000",
      "DTEND;TZID=America/New_York:20260310T093000",
      "LOCATION:Café Müller",
      "ORGANIZER;CN=Ada:mailto:ada@example.com",
    ),
  );
  const { id, threadId } = await sandbox.mailbox.deliver({
    text: "Join us",
    attachments: [{ filename: "invite.ics", content }],
  });
  const reader = await connect("gmail-read", { flags: ["--time-zone", "Asia/Tokyo"] });
  const expected = {
    invitation: {
      title: "Proofs",
      start: "2026-03-10T22:00:00+09:00",
      end: "2026-03-10T22:30:00+09:00",
      location: "Café Müller",
      organizer: "ada@example.com",
    },
    warnings: [expect.stringMatching(/hidden/i)],
  };

  expect((await reader.call("get_thread", { threadId })).messages).toMatchObject([expected]);
  expect(await reader.call("get_message", { messageId: id })).toMatchObject(expected);

  sandbox.faults.inject({ on: "attachments.get", reply: { status: 404 } });
  expect(await reader.call("get_message", { messageId: id })).toMatchObject({
    plaintextBody: "Join us",
    warnings: [expect.stringContaining("calendar file")],
  });
});
