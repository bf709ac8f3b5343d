import * as v from "valibot";
import type { StoredMessage } from "../mailbox/message.ts";
import { type Call, parseJson } from "./method.ts";

const LabelIds = v.optional(v.pipe(v.array(v.string()), v.maxLength(100)), []);
const LabelChange = v.object({ addLabelIds: LabelIds, removeLabelIds: LabelIds });

/** Applies the body that all three modify methods share. */
export function changeLabels({ mailbox, request }: Call, messages: StoredMessage[]): void {
  const { addLabelIds, removeLabelIds } = parseJson(LabelChange, request.body);
  mailbox.modify(messages, addLabelIds, removeLabelIds);
}
