import type { SampleEntry } from "./entry.ts";
import { OWNER } from "./owner.ts";
import { CALLUM, type Person, PRIYA, TOMAS } from "./people.ts";
import { threadMail } from "./thread.ts";

const TURNS: [Person, ...string[]][] = [
  [
    PRIYA,
    "The trustees met last night and approved the boathouse as our new reading room.",
    "We would like to open it to the public on the first Saturday in May.",
    "Could the three of you tell me what has to happen between now and then, and in which order?",
  ],
  [
    OWNER,
    "That is wonderful news, and May is possible if we settle the floor this month.",
    "The survey found damp under the two bays nearest the slipway.",
    "I would lift those boards before anyone orders shelving, because the result decides how much weight we can add.",
  ],
  [
    CALLUM,
    "I can bring two people on Tuesday morning and have both bays open by lunch.",
    "If the joists are sound we will relay the same boards and you will never see the join.",
    "Somebody needs to move the old rowing shells first, as they are hanging right above that spot.",
  ],
  [
    PRIYA,
    "The rowing club has agreed to collect the shells on Monday evening.",
    "The caretaker will leave the side door unlocked from seven, and the alarm will be off.",
    "Please park behind the chandlery, since the quay itself is closed for resurfacing all week.",
  ],
  [
    CALLUM,
    "We had the floor up today and the news is mixed but not alarming.",
    "Nine joists are perfectly dry, while three have rotted where they meet the sea wall.",
    "Replacing those ends in green oak would cost 2,850 and add about four working days to the job.",
  ],
  [
    OWNER,
    "Thank you for the photographs, which made the problem very easy to understand.",
    "I recommend doing the repair now and paying for it out of the contingency.",
    "We should also add two air bricks on the north side, or the same rot will be back within ten years.",
  ],
  [
    PRIYA,
    "The treasurer has signed off the oak repair along with the extra ventilation.",
    "That leaves 6,400 in the contingency, and she has asked me to guard it fiercely.",
    "Her one request is that any further surprise comes with a cheaper alternative attached.",
  ],
  [
    TOMAS,
    "I have redrawn the shelving so that the heaviest runs stand over the new joists.",
    "We lose one bay of fiction but gain a window seat that looks straight down the estuary.",
    "Total capacity is now about 4,200 books, which is still above the figure in the brief.",
  ],
  [
    PRIYA,
    "Everyone in the office adores the window seat, so please consider it approved.",
    "Our volunteers did wonder whether the top shelves will be out of reach.",
    "Several of them are over seventy, and I would rather not have a ladder anywhere in the building.",
  ],
  [
    OWNER,
    "We can stop the shelves at 1.8 metres and use the wall above for the regatta boards.",
    "That costs roughly three hundred books, most of which fit into low units on castors.",
    "Those units can be rolled aside whenever you need the room for an evening talk.",
  ],
  [
    CALLUM,
    "Mobile units are no trouble, provided that we fit proper braked wheels.",
    "For the timber I can offer ash at 11,900 or birch plywood with a solid edge at 8,700.",
    "The ash takes six weeks to arrive, whereas the plywood is already sitting in my workshop.",
  ],
  [
    OWNER,
    "My vote is plywood for the carcasses and ash only where hands will touch it.",
    "That means the counter, the window seat and the front lip of every shelf.",
    "A hardwax oil will bring the two woods close in colour and is simple for volunteers to patch.",
  ],
  [
    CALLUM,
    "The mixed version comes to 9,650 including delivery and three days of fitting.",
    "I have enough ash offcuts from a staircase job to avoid the long wait entirely.",
    "A deposit of one third would hold the workshop slot that begins on the ninth of March.",
  ],
  [
    PRIYA,
    "The deposit went out this afternoon under the reference EQ-114.",
    "On another matter, the conservation officer rang about the pendant lamps in your drawings.",
    "She will not allow any new holes in the roof trusses, however small or well hidden they may be.",
  ],
  [
    TOMAS,
    "We can hang the lamps from steel straps that clamp around each truss without screws.",
    "The same detail was accepted at the rope works last year by the very same officer.",
    "I will send her a section drawing tomorrow and borrow a sample clamp for her to handle.",
  ],
  [
    PRIYA,
    "She has seen the clamp and confirmed in writing that she has no objection.",
    "The last worry on my list is heating, because the room was bitterly cold on Sunday.",
    "Our grant forbids gas, and the electrical supply is only rated at sixty amps.",
  ],
  [
    OWNER,
    "A small air source heat pump would sit comfortably within that supply.",
    "The outdoor unit can hide behind the bin store, where the neighbours will not hear it.",
    "Lined curtains across the big doors will do nearly as much for comfort as the pump itself.",
  ],
  [
    CALLUM,
    "If the heating engineer comes before Easter, I can box in the pipes as I go.",
    "Any later and I would have to take finished panels off again, which nobody wants.",
    "Please also keep the room above twelve degrees for a week before the joinery is delivered.",
  ],
  [
    OWNER,
    "The engineer is booked for the sixteenth of March and expects to need two days.",
    "That puts the joinery in early April and leaves a clear fortnight for shelving the books.",
    "The electrician can wire the lamps during that same visit, which saves hiring the tower twice.",
    "I will circulate a revised programme once the curtain maker has confirmed her dates.",
  ],
  [
    PRIYA,
    "This all sounds achievable, and the trustees were delighted with the update.",
    "They would like to see the space for themselves before the invitations are printed.",
    "I expect seven of them, and our chair uses a wheelchair, so the ramp will need to be in place.",
    "Maya, could you lead a walk-through next Thursday at ten, or would Friday afternoon suit you better?",
  ],
];

export const CHAIN = {
  subject: "Boathouse reading room: plan and schedule",
  query: "subject:boathouse",
  messages: TURNS.map(([from, ...sentences]) => ({ sender: from.address, sentences })),
};

export function chainMail(now: Date): Promise<SampleEntry>[] {
  return threadMail(now, {
    key: "boathouse",
    subject: CHAIN.subject,
    people: [OWNER, PRIYA, CALLUM],
    cc: [TOMAS],
    labels: ["IMPORTANT", "Projects/East Quay"],
    turns: TURNS.map(([from, ...sentences], index) => {
      const repliesToCome = TURNS.length - 1 - index;
      return {
        from,
        words: sentences.join(" "),
        hoursAgo: 0.6 + repliesToCome * 23.3,
        unread: repliesToCome === 0,
      };
    }),
  });
}
