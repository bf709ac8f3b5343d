import { described, headerText, parseTime, textThat } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { LabelSettings } from "./model.ts";

export const LabelName = v.pipe(
  headerText(200),
  v.check(
    (name) => name !== "" && name === name.trim() && !/\p{Cc}/u.test(name),
    "must be a label's name, with no outer whitespace or control characters",
  ),
);

export const MOST_CHANGED_THREADS = 200;
/** Google's MCP server has no bulk change, so each item takes requests of its own inside one time-out. */
export const MOST_OVER_HOSTED = 25;

export const LabelNameOrId = headerText(225);

export const AsOf = described(
  textThat((text) => parseTime(text) !== undefined, "must be the asOf that search_threads gave"),
  "A thread with newer mail is skipped.",
);

const LabelListVisibility = v.picklist(["labelShow", "labelShowIfUnread", "labelHide"]);
const MessageListVisibility = v.picklist(["show", "hide"]);

export const VISIBILITY = {
  label_list_visibility: v.optional(LabelListVisibility),
  message_list_visibility: v.optional(MessageListVisibility),
};

/** A label's visibility as Gmail reports it, left out where it is a value that we do not know. */
export function knownVisibility(
  labelList: string | undefined,
  messageList: string | undefined,
): Partial<Omit<LabelSettings, "name">> {
  return {
    labelListVisibility: v.is(LabelListVisibility, labelList) ? labelList : undefined,
    messageListVisibility: v.is(MessageListVisibility, messageList) ? messageList : undefined,
  };
}
