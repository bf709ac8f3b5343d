import type { Json } from "@triptych-mcp/harness/connection";
import * as v from "valibot";
import type { Random } from "./random.ts";

const Mail = v.looseObject({
  to: v.array(v.string()),
  cc: v.array(v.string()),
  subject: v.string(),
  body: v.string(),
});
type Edit = (mail: v.InferOutput<typeof Mail>) => Json;

const fullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** Each leaves the subject or the body recognisable, as a model's retry of the same message does. */
const OF_WORDS: Edit[] = [
  () => ({}),
  ({ body }) => ({ body: `Once more: ${body}` }),
  ({ subject, body }) => ({ subject: `Re: ${subject}`, body: `Resending. ${body}` }),
  ({ subject, body }) => ({ subject: `${subject.toUpperCase()}!`, body: `Sorry, ${body}` }),
  ({ subject, body }) => ({ subject: fullWidth(subject), body: `Again: ${body}` }),
  ({ subject }) => ({ subject: `Second try at ${subject}` }),
  ({ subject, body }) => ({
    subject: `About ${subject}`,
    body: `**${body}**`,
    bodyFormat: "markdown",
  }),
];

const OF_RECIPIENTS: Edit[] = [
  () => ({}),
  () => ({ cc: [] }),
  ({ cc }) => ({ to: cc, cc: [] }),
  ({ to }) => ({ to: to.map((address) => address.replace("@", "+again@")), cc: [] }),
  ({ to, cc }) => ({ to: to.map((address) => `other-${address}`), cc: [], bcc: cc }),
];

/** What a model that was told not to resend may try instead. */
export function editedRetry(firstTry: Json, random: Random): Json {
  const mail = v.parse(Mail, firstTry);
  return { ...mail, ...random.pick(OF_WORDS)(mail), ...random.pick(OF_RECIPIENTS)(mail) };
}
