import { drafts } from "./drafts.ts";
import { filing } from "./filing.ts";
import { filters } from "./filters.ts";
import { labels } from "./labels.ts";
import { search } from "./search.ts";

export const operations = { ...drafts, ...labels, ...filing, ...search, ...filters };
