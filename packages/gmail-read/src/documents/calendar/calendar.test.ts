import fc from "fast-check";
import { expect, test } from "vitest";
import { read, textOf } from "../fixtures/read.ts";
import { REASONS } from "../reasons.ts";

const calendar = (...lines) =>
  ["BEGIN:VCALENDAR", "BEGIN:VEVENT", ...lines, "END:VEVENT", "END:VCALENDAR"].join("\r\n");

const INVITATION = String.raw`BEGIN:VCALENDAR
METHOD:REQUEST
BEGIN:VTIMEZONE
BEGIN:STANDARD
DTSTART:16010101T030000
END:STANDARD
END:VTIMEZONE
BEGIN:VEVENT
SUMMARY;LANGUAGE=de:Proofs\, round 2
DTSTART;TZID="(UTC+01:00) Berlin; Wien":20260309T140000
DTEND:20260309T140000Z
RRULE:FREQ=WEEKLY;UNTIL=20260401T000000Z
EXDATE;TZID=Europe/Berlin:20260316T140000,20260323T140000
LOCATION:Café Müller
ORGANIZER;CN="Quill, Ada":MAILTO:ada@example.com
ATTENDEE;PARTSTAT=ACCEPTED;CN=bo@example.com:mailto:bo@example.com
ATTENDEE;ROLE=OPT-PARTICIPANT;CN=Cy:mailto:cy@exa
 mple.com
BEGIN:VALARM
DESCRIPTION:Reminder
END:VALARM
DESCRIPTION:Bring the proofs.\nThey are in C:\\new.
END:VEVENT
END:VCALENDAR
`;

test.each([
  ["LF", INVITATION],
  ["a BOM and CRLF", `\ufeff${INVITATION.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${INVITATION}`, "utf16le")],
  ["Windows-1252", Buffer.from(INVITATION, "latin1")],
])("an invitation saved with %s", async (_, file) => {
  expect(await textOf(file)).toBe(String.raw`Method: REQUEST (an invitation or an update)

Event: Proofs, round 2
Start: 2026-03-09T14:00:00 ((UTC+01:00) Berlin; Wien)
End: 2026-03-09T14:00:00Z
Repeats: FREQ=WEEKLY;UNTIL=2026-04-01T00:00:00Z
Except on: 2026-03-16T14:00:00+01:00, 2026-03-23T14:00:00+01:00 (Europe/Berlin)
Place: Café Müller
Organiser: Quill, Ada <ada@example.com>
Attendees: bo@example.com (accepted); Cy <cy@example.com> (optional)
Description:
Bring the proofs.
They are in C:\new.`);
});

test("an all-day event ends on its last day", async () => {
  expect(await textOf(calendar("DTSTART;VALUE=DATE:20260227", "DTEND;VALUE=DATE:20260301"))).toBe(
    "Event: (no title)\nStart: 2026-02-27 (all day)\nEnd: 2026-02-28 (last day)",
  );
});

test("an all-day event that ends as it starts lasts one day, and its text may be HTML", async () => {
  const days = ["DTSTART;VALUE=DATE:20260227", "DTEND;VALUE=DATE:20260227"];
  expect(
    await textOf(calendar(...days, "X-ALT-DESC;FMTTYPE=text/html:<p>Bring tea</p>")),
  ).toContain("End: 2026-02-27 (last day)\nDescription:\nBring tea");
});

const observance = (kind, from, to, rule) =>
  `BEGIN:${kind}\nDTSTART:16010101T020000\nTZOFFSETFROM:${from}\nTZOFFSETTO:${to}\n${rule}\nEND:${kind}\n`;
const startIn = async (zone, time, observances = "", defined = "Customized Time Zone") => {
  const definition = `BEGIN:VTIMEZONE\nTZID:${defined}\n${observances}END:VTIMEZONE\n`;
  const file = calendar(`DTSTART;TZID=${zone}:${time}`).replace("BEGIN:VEVENT", `${definition}$&`);
  return /Start: (\S+)/.exec(await textOf(file))[1];
};

test("a zone that the file defines gives an offset, and an unknown one gives none", async () => {
  const fixed = observance("STANDARD", "+0530", "+0530", "");
  expect(await startIn("Customized Time Zone", "20260309T140000", fixed)).toBe(
    "2026-03-09T14:00:00+05:30",
  );
  expect(await startIn("BST", "20260309T140000")).toBe("2026-03-09T14:00:00");
});

test("a zone's yearly rules agree with the system's, around each change of the clocks", async () => {
  const rules =
    observance("STANDARD", "-0400", "-0500", "RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11") +
    observance("DAYLIGHT", "-0500", "-0400", "RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3");
  for (const day of ["20260101", "20260307", "20260308", "20261031", "20261101", "20270314"]) {
    for (const time of ["0130", "0200", "0230", "0300"].map((each) => `${day}T${each}00`)) {
      expect(await startIn("Customized Time Zone", time, rules)).toBe(
        await startIn("America/New_York", time),
      );
    }
  }
});

test("a zone named GMT has the summer time that the file gives it", async () => {
  const rules =
    observance("STANDARD", "+0100", "+0000", "RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10") +
    observance("DAYLIGHT", "+0000", "+0100", "RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3");
  expect(await startIn("GMT", "20260704T090000", rules, "GMT")).toBe("2026-07-04T09:00:00+01:00");
});

test.each([
  ["End: 2026-07-05 (last day)", "DTSTART:2026-07-04", "DTEND:2026-07-06"],
  ["Start: 2026-07-04T09:00:00+0200", "DTSTART:20260704T090000+0200"],
  [
    "Place: Oslo\nDescription:\nRoom 7\nTOTAL: 450\nbring ID",
    "DESCRIPTION:Room 7",
    "TOTAL: 450",
    "bring ID",
    "Location:Oslo",
  ],
  [
    "Description:\n€45\nRoom 120",
    "DESCRIPTION;ENCODING=QUOTED-PRINTABLE:=E2=82=AC45=0D=0ARoom 1=",
    "20",
  ],
  [
    "Description:\nFee: 40 & tea\nRoom 7\nAsk <bo@example.com> if < 3",
    "DESCRIPTION:<b>Fee:</b> 40 &amp\\; tea<br>Room 7\\nAsk <bo@example.com> if < 3",
  ],
  [
    "Description:\nJoin <https://call.example> &amp",
    "DESCRIPTION:Join <https://call.example> &amp",
  ],
  ["Call: https://call.example/1", "X-MICROSOFT-SKYPETEAMSMEETINGURL:https://call.example/1"],
  ["Call: tel:+15550123,,654", "CONFERENCE;VALUE=URI:tel:+15550123,,654"],
  [
    'bo@example.com (accepted, with 2 guests, says "Late, sorry")',
    'ATTENDEE;PARTSTAT=ACCEPTED;X-NUM-GUESTS=2;X-RESPONSE-COMMENT="Late\\, sorry":mailto:bo@example.com',
  ],
])("an event ends with %j", async (ending, ...lines) => {
  expect((await textOf(calendar(...lines))).slice(-ending.length)).toBe(ending);
});

test("a title cannot forge a field", async () => {
  expect(await textOf(calendar("SUMMARY:Tea\\nOrganiser: Bo"))).toBe("Event: Tea Organiser: Bo");
});

test("a fold at any byte changes nothing", async () => {
  const file = Buffer.from(calendar("SUMMARY:会議 à Köln"));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 31, max: 53 }), async (at) => {
      const folded = Buffer.concat([file.subarray(0, at), Buffer.from("\r\n "), file.subarray(at)]);
      expect(await textOf(folded)).toBe("Event: 会議 à Köln");
    }),
  );
});

test("a file that is cut short, or has no event, says so", async () => {
  expect((await read(INVITATION.slice(0, 300))).warnings).toEqual([expect.stringMatching(/early/)]);
  expect((await read("BEGIN:VCALENDAR\nEND:VCALENDAR")).reason).toBe(REASONS.noEvents);
});
