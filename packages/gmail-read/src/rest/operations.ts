import { drafts } from "./drafts.ts";
import { history } from "./history.ts";
import { labels } from "./labels.ts";
import { messages } from "./messages.ts";
import { search } from "./search.ts";
import { messageSearch } from "./search-messages.ts";
import { settings } from "./settings.ts";
import { sources } from "./sources.ts";
import { threads } from "./threads.ts";

export const operations = {
  ...search,
  ...messageSearch,
  ...threads,
  ...messages,
  ...drafts,
  ...sources,
  ...labels,
  ...history,
  ...settings,
};
