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
const startIn = async (zone, time, observances = "") => {
  const definition = `BEGIN:VTIMEZONE\nTZID:Customized Time Zone\n${observances}END:VTIMEZONE\n`;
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
