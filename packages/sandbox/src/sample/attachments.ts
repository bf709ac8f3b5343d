import { buildMail } from "../build-mail.ts";
import { entry, hoursBefore, READ, type SampleEntry, UNREAD } from "./entry.ts";
import { OWNER } from "./owner.ts";
import { HELEN, INES, mailbox, NOOR, TOMAS } from "./people.ts";

/** 64 pixels square: sea green on the left, cream on the right. */
const SWATCH_PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAV0lEQVR42u3PMQ0AMAgAMJROByImbSp2IwIJXHxNaqBxbq6q/1aFgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMCkAVY74dJcaubqAAAAAElFTkSuQmCC";

const HOURS_CSV = [
  "Project,Person,Hours",
  "East Quay,Tomas,41.5",
  "Millbrook,Ines,28",
  '"Salt and Fig, ground floor",Maya,17.25',
  "",
].join("\r\n");

function calendarTime(date: Date): string {
  return date.toISOString().replace(/[-:]|\.\d+/g, "");
}

function invitation(now: Date): string {
  const day = calendarTime(hoursBefore(now, -5 * 24)).slice(0, 8);
  return [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Millbrook//Calendar//EN",
    "METHOD:REQUEST",
    "BEGIN:VEVENT",
    "UID:design-review-7@millbrook.example",
    `DTSTAMP:${calendarTime(now)}`,
    `DTSTART:${day}T100000Z`,
    `DTEND:${day}T113000Z`,
    "SUMMARY:Design review with the partners",
    "LOCATION:Millbrook clinic\\, meeting room 2",
    `ORGANIZER;CN=${HELEN.name}:mailto:${HELEN.address}`,
    `ATTENDEE;CN=${OWNER.name};RSVP=TRUE:mailto:${OWNER.address}`,
    "END:VEVENT",
    "END:VCALENDAR",
    "",
  ].join("\r\n");
}

async function attachedMail(now: Date): Promise<SampleEntry> {
  const original = await buildMail({
    from: "Brass and Bell <orders@brassandbell.example>",
    to: mailbox(TOMAS),
    subject: "Order 7730 is delayed",
    date: hoursBefore(now, 126),
    text: "The forty coat hooks are held up at the foundry and will now ship in three weeks. We can send the same hook in bronze at once, at no extra cost.",
  });
  return entry(hoursBefore(now, 123.4), READ, {
    from: mailbox(TOMAS),
    subject: "Fwd: Order 7730 is delayed",
    text: "Their message is attached. I would take the bronze rather than wait, but you chose the finish, so it is your call.",
    attachments: [{ filename: "order-7730.eml", contentType: "message/rfc822", content: original }],
  });
}

export function attachmentMail(now: Date): Promise<SampleEntry>[] {
  return [
    attachedMail(now),
    entry(hoursBefore(now, 8.9), [...UNREAD, "Projects/Millbrook"], {
      from: mailbox(HELEN),
      subject: "Invitation: Design review with the partners",
      text: "All four partners can attend. Please bring the floor samples and the revised plan of the reception desk.",
      attachments: [
        {
          filename: "invite.ics",
          contentType: "text/calendar; charset=utf-8; method=REQUEST",
          content: invitation(now),
        },
      ],
    }),
    entry(hoursBefore(now, 22.6), [...READ, "Projects/Salt and Fig"], {
      from: mailbox(NOOR),
      subject: "These two colours for the counter?",
      text: "I keep coming back to this pair. Is the green too cold next to the cream, or am I overthinking it?",
      attachments: [{ filename: "swatch.png", content: Buffer.from(SWATCH_PNG, "base64") }],
    }),
    entry(hoursBefore(now, 54.1), READ, {
      from: mailbox(INES),
      subject: "Hours for last month",
      text: "Here is the export from the timesheets. East Quay is running a little over what we allowed for this stage.",
      attachments: [{ filename: "hours.csv", content: HOURS_CSV }],
    }),
  ];
}
