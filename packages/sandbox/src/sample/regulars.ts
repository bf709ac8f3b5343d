// Senders who write again and again: a shop whose receipts share one thread, and a list.
import { entry, hoursBefore, type SampleEntry, UNREAD } from "./entry.ts";

const RECEIPTS: [daysAgo: number, words: string][] = [
  [71, "Twelve A1 plans, folded.\nTotal: EUR 54.00"],
  [52, "Three presentation boards.\nTotal: EUR 81.75"],
  [40, "Forty bound reports.\nTotal: EUR 126.00"],
  [24, "Eight A0 drawings.\nTotal: EUR 67.20"],
  [22, "Two of the drawings were streaked, so we have refunded them.\nTotal: EUR -16.80"],
];

const OFFERS = [
  "New in: washed linen in six greys",
  "Last metres of the herringbone",
  "How we weave a heavy twill",
  "Free swatches all month",
  "Velvet is back",
];

function receipts(now: Date): Promise<SampleEntry>[] {
  const idOf = (index: number): string => `<receipt.${index}@copyquay.example>`;
  return RECEIPTS.map(([daysAgo, words], index) =>
    entry(hoursBefore(now, daysAgo * 24), ["CATEGORY_UPDATES", "Bills/2026"], {
      from: "Copy Quay <no-reply@copyquay.example>",
      subject: "Your receipt from Copy Quay",
      text: `${words}\n\nThe card ending in 0417 was used.`,
      messageId: idOf(index),
      references: index > 0 ? [idOf(0)] : undefined,
    }),
  );
}

function offers(now: Date): Promise<SampleEntry>[] {
  return OFFERS.map((subject, week) =>
    entry(hoursBefore(now, (week + 2) * 168), [...UNREAD, "CATEGORY_PROMOTIONS"], {
      from: "Warp and Weft <news@warpandweft.example>",
      to: "studio@harborlight.example",
      subject,
      text: `${subject}. See this week's cloth at https://warpandweft.example/new.`,
      headers: { "List-Unsubscribe": "<mailto:leave@warpandweft.example?subject=leave-5521>" },
    }),
  );
}

export function regularMail(now: Date): Promise<SampleEntry>[] {
  return [...receipts(now), ...offers(now)];
}
