// Conversations whose last message is not the answer that it seems to be.
import type { Client } from "./clients.ts";
import type { SampleEntry } from "./entry.ts";
import { OWNER } from "./owner.ts";
import { CALLUM, mailbox, type Person, PRIYA, TOMAS } from "./people.ts";
import { type Thread, threadMail } from "./thread.ts";

const BEA: Person = { name: "Bea Novak", address: "bea@novakglass.example" };
const MISTYPED: Person = { name: "Jon Aker", address: "jon@akerscafold.example" };
const DAEMON: Person = { name: "Mail Delivery Subsystem", address: "mailer-daemon@mail.example" };

const program: Client = (text) => ({ text });

const THREADS: Thread[] = [
  {
    key: "glass",
    subject: "Price for reeded glass",
    people: [OWNER, BEA],
    turns: [
      {
        from: OWNER,
        hoursAgo: 290.2,
        words: "Bea, could you price six panes of reeded glass, each 600 by 900, toughened?",
      },
      {
        from: BEA,
        hoursAgo: 290.1,
        client: program,
        words: "I am at a trade fair this week, and will answer when I am back.",
        differs: { headers: { "Auto-Submitted": "auto-replied" } },
      },
    ],
  },
  {
    key: "scaffold",
    subject: "Scaffold for the café front",
    people: [OWNER, MISTYPED],
    turns: [
      {
        from: OWNER,
        hoursAgo: 246.7,
        words: "Jon, can you put up a tower for two days, so that the sign can be painted?",
      },
      {
        from: DAEMON,
        hoursAgo: 246.6,
        client: program,
        words: `Your message to ${MISTYPED.address} was not delivered, because that domain does not exist.`,
        differs: {
          to: mailbox(OWNER),
          subject: "Delivery Status Notification (Failure)",
          headers: { "X-Failed-Recipients": MISTYPED.address, "Auto-Submitted": "auto-replied" },
        },
      },
    ],
  },
  {
    key: "keys",
    subject: "Who holds the site keys over the holiday?",
    people: [OWNER, PRIYA],
    turns: [
      {
        from: PRIYA,
        hoursAgo: 268.4,
        words: "Our insurer wants one name and a phone number. Who shall I put down?",
      },
      {
        from: OWNER,
        hoursAgo: 266,
        words: "Tomas, are you in town that week?",
        differs: { to: mailbox(TOMAS), subject: "Fwd: Who holds the site keys over the holiday?" },
      },
    ],
  },
  {
    key: "shelves",
    subject: "Date for fitting the library shelves",
    people: [OWNER, CALLUM],
    turns: [
      {
        from: OWNER,
        hoursAgo: 338.9,
        words: "Callum, the plaster is dry. Which week can you come to fit the shelves?",
      },
    ],
  },
];

export function unansweredMail(now: Date): Promise<SampleEntry>[] {
  return THREADS.flatMap((thread) => threadMail(now, thread));
}
