import { drafts } from "./drafts.ts";
import { filing } from "./filing.ts";
import { labels } from "./labels.ts";

export const operations = { ...drafts, ...labels, ...filing };
