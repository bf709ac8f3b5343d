import { appleMail, outlook, thunderbird } from "./clients.ts";
import type { SampleEntry } from "./entry.ts";
import { OWNER } from "./owner.ts";
import { CALLUM, DANIEL, ERIK, HELEN, INES, NOOR, TOMAS } from "./people.ts";
import { type Thread, threadMail } from "./thread.ts";

const THREADS: Thread[] = [
  {
    key: "clinic",
    subject: "Millbrook clinic: waiting area finishes",
    people: [OWNER, HELEN],
    labels: ["IMPORTANT", "Projects/Millbrook"],
    turns: [
      {
        from: HELEN,
        client: outlook,
        hoursAgo: 77.4,
        words:
          "Dear Maya,\n\nInfection control has rejected the wool upholstery because it cannot be wiped down. Is there anything washable that will not make the place look like a bus station?\n\nKind regards,\nHelen Adeyemi\nPractice Manager",
      },
      {
        from: OWNER,
        hoursAgo: 73.9,
        words:
          "Hi Helen,\n\nThere is a silicone-coated fabric that feels like linen and survives bleach. I will post you swatches in moss and clay today.\n\nMaya",
      },
      {
        from: HELEN,
        client: outlook,
        hoursAgo: 7.7,
        unread: true,
        words:
          "The swatches arrived and the nurses prefer the moss. Please send the fire certificate so that I can raise the order.\n\nHelen",
      },
    ],
  },
  {
    key: "cafe-sign",
    subject: "Sign above the café door",
    people: [OWNER, NOOR],
    labels: ["Projects/Salt and Fig"],
    turns: [
      {
        from: OWNER,
        hoursAgo: 52.3,
        words:
          "Noor, the sign writer can do gold leaf or plain cream on the dark green board. Gold is 340 more, but it will catch the evening sun from across the square.",
      },
      {
        from: NOOR,
        client: appleMail,
        hoursAgo: 26.8,
        words:
          "Gold, obviously! Can he finish before the market weekend? We are expecting a queue.\n\nSent from my phone",
      },
      {
        from: OWNER,
        hoursAgo: 25.1,
        draft: true,
        words:
          "He thinks so, as long as the weather stays dry. I am just waiting for him to confirm the",
      },
    ],
  },
  {
    key: "accounts",
    subject: "Year-end accounts: two missing receipts",
    people: [OWNER, DANIEL],
    labels: ["STARRED"],
    turns: [
      {
        from: DANIEL,
        client: thunderbird,
        hoursAgo: 148.2,
        words:
          "Maya,\n\nI am nearly done, but two card payments have no paperwork: 212.00 to a timber yard and 89.90 to a hotel. Can you tell me what they were for?\n\nDaniel",
      },
      {
        from: OWNER,
        hoursAgo: 140.6,
        words:
          "The timber was for samples, and the hotel was the night before the lighting fair. I will dig out both receipts at the weekend.",
      },
      {
        from: DANIEL,
        client: thunderbird,
        hoursAgo: 49.5,
        words:
          "Both are allowable, then. I still need the receipts themselves by the end of the month, and photographs will do.\n\nDaniel",
      },
    ],
  },
  {
    key: "birthday",
    subject: "Mum's seventieth",
    people: [OWNER, ERIK],
    labels: ["Family"],
    turns: [
      {
        from: ERIK,
        client: appleMail,
        hoursAgo: 101.3,
        words:
          "The cottage on the island is free for the second weekend of June and sleeps nine. Shall I book it before someone else does?",
      },
      {
        from: OWNER,
        hoursAgo: 99.8,
        words: "Yes, do. I will pay half and take charge of the cake. Not a word to her.",
      },
      {
        from: ERIK,
        client: appleMail,
        hoursAgo: 30.4,
        words:
          "Booked. The last ferry on the Friday leaves at 18:40, so please do not plan a site visit that afternoon.",
      },
    ],
  },
  {
    key: "plotter",
    subject: "The plotter is eating paper again",
    people: [OWNER, INES, TOMAS],
    turns: [
      {
        from: INES,
        hoursAgo: 57.6,
        words:
          "Third jam this morning, always at the same corner. The repair is quoted at 480, and a reconditioned machine is 1,150 with a year of warranty.",
      },
      {
        from: TOMAS,
        hoursAgo: 56.9,
        words:
          "We printed only thirty large sheets last quarter. The copy shop would do those for less than the ink costs us, and we would get the corner back.",
      },
    ],
  },
  {
    key: "stair",
    subject: "Handrail sample ready to collect",
    people: [OWNER, CALLUM],
    turns: [
      {
        from: CALLUM,
        hoursAgo: 196.1,
        words:
          "I have turned a short length in both profiles, oval and round. They are on the bench by the workshop door whenever you are passing.",
      },
      {
        from: OWNER,
        hoursAgo: 171.7,
        words:
          "Collected, thank you. The oval one wins: everyone who picked it up refused to put it down.",
      },
    ],
  },
  {
    key: "intern",
    subject: "Summer placement: shortlist of three",
    people: [OWNER, INES],
    turns: [
      {
        from: INES,
        hoursAgo: 10.3,
        unread: true,
        words:
          "We had twenty-six applications and I have narrowed them to three. One has built her own canoe, which I think should count for a lot. Are you free for interviews on Wednesday morning?",
      },
    ],
  },
  {
    key: "fee",
    subject: "Fee proposal for the upstairs flat",
    people: [OWNER, NOOR],
    turns: [
      {
        from: OWNER,
        hoursAgo: 219.5,
        words:
          "Hi Noor,\n\nFor the flat above the café I suggest a fixed fee of 3,200, covering the survey, two layouts and a schedule of finishes. There is no hurry to decide.\n\nMaya",
      },
    ],
  },
];

export function conversationMail(now: Date): Promise<SampleEntry>[] {
  return THREADS.flatMap((thread) => threadMail(now, thread));
}
