import { expect, test } from "vitest";
import type { Header } from "../parse/headers.ts";
import { automaticKind, isListMail, readsAsCalendarAnswer, readsAsReaction } from "./kind.ts";

function headers(...lines: string[]): Header[] {
  return lines.map((line) => {
    const [name = "", ...rest] = line.split(": ");
    return { name, value: rest.join(": ") };
  });
}

test.each([
  ["Auto-Submitted: auto-replied (vacation)", "reply"],
  ["Precedence: auto_reply", "reply"],
  ["X-Autoreply: yes", "reply"],
  ["Subject: Automatic reply: Crates", "reply"],
  ["Subject: [EXTERNAL] Automatic reply: Crates", "reply"],
  ["Subject: Réponse automatique\u00a0: Caisses", "reply"],
  ["Subject: Autosvar: Kasser", "reply"],
  ["Subject: 自动答复：箱子", "reply"],
  ["Subject: Автоматический ответ: Ящики", "reply"],
  ["Subject: Out of office: Crates\nIn-Reply-To: <1@example.net>", "reply"],
  ["Subject: Out of office: Crates\nAuto-Submitted: auto-generated", "reply"],
  ["Subject: Out of Office Re: Crates\nIn-Reply-To: <1@example.net>", "reply"],
  ["Subject: OOO\nIn-Reply-To: <1@example.net>", "reply"],
  ["Subject: [Auto-Reply] Crates", "reply"],
  ["Subject: Out of office party\nIn-Reply-To: <1@example.net>", undefined],
  ["From: postmaster@example.net\nSubject: Your message couldn't be delivered", "bounce"],
  ["From: MicrosoftExchange329e71ec@example.net\nSubject: Undeliverable: Crates", "bounce"],
  ["From: postmaster@example.net\nSubject: Re: Why was my mail not delivered?", undefined],
  ["Subject: Out of office: can you cover for me?", undefined],
  ["From: postmaster@example.net\nSubject: Undeliverable: Crates", "bounce"],
  ["From: ann@example.net\nSubject: Undeliverable: your crates", undefined],
  ["Content-Type: multipart/report; report-type=disposition-notification", "reply"],
  ["Content-Type: multipart/report; report-type=delivery-status", "bounce"],
  ["Content-Type: multipart/report\nSubject: Delivered: Crates", "reply"],
  ["Content-Type: multipart/report\nSubject: Delivery Status Notification (Relay)", "reply"],
  ["Content-Type: multipart/report\nSubject: Undeliverable: Delivered: Crates (success)", "bounce"],
  ["From: Mail Delivery <MAILER-DAEMON@example.net>", "bounce"],
  ["X-Failed-Recipients: ann@example.net", "bounce"],
  ["Auto-Submitted: no", undefined],
  ["Auto-Submitted: auto-generated", undefined],
  ["X-Autoreply: no", undefined],
  ["Subject: Re: Automatic reply: Crates", undefined],
  ["Subject: Out of office party", undefined],
  ["From: not-mailer-daemon@example.net", undefined],
])("%s is automatic as %s", (line, kind) => {
  expect(automaticKind(headers(...line.split("\n")))).toBe(kind);
});

test("bulk mail is list mail, unless it is an automatic answer", () => {
  expect(isListMail(headers("List-Id: <crates.example.net>"))).toBe(true);
  expect(isListMail(headers("Precedence: bulk"))).toBe(true);
  expect(isListMail(headers("Precedence: bulk", "Auto-Submitted: auto-replied"))).toBe(false);
  expect(isListMail(headers("Precedence: first-class"))).toBe(false);
});

test.each([
  ["👍 Ann Lee reacted via Gmail On Mon, Olive wrote:", true],
  ["❤️ Ann Lee hat über Gmail reagiert", true],
  ["[like] Ann Lee reacted to your message:", true],
  ["👍 I will send it from Gmail tonight", false],
  ["The board reacted to your message with delight", false],
  ["👍", false],
])("the snippet %s is a reaction: %s", (snippet, isReaction) => {
  expect(readsAsReaction(headers("From: Ann Lee <ann@example.net>"), snippet)).toBe(isReaction);
});

test.each([
  ["Accepted: Budget", "multipart/alternative", "CAUTION: This came from outside.", true],
  ["[EXT] Tentative: Budget", "multipart/mixed", "https://meet.example/j?id=1", true],
  ["Zugesagt: Budget", "text/plain", "", true],
  ["Canceled: Budget", "multipart/alternative", "", true],
  ["Budget", 'text/calendar; method="REPLY"', "Ann is coming.", true],
  ["Budget", "text/calendar; method=REQUEST", "", false],
  ["Declined: Budget", "multipart/alternative", "Could we do Tuesday?", false],
  ["Accepted: your paper", "text/plain", "We need the final copy.", false],
  ["Declined: your claim", "multipart/alternative", "Please add the receipt.", false],
  ["Tentative: agenda", "multipart/alternative", "Let me know by Friday.", false],
  ["Abgesagt: Essen", "multipart/alternative", "Bitte nenne einen anderen Tag.", false],
  ["Canceled: Budget", "multipart/alternative", "Please do not edit this section.", true],
  ["Re: Accepted: Budget", "multipart/alternative", "See you there.", false],
])("%s, as %s with the words %j, is a calendar's answer: %s", (subject, type, snippet, is) => {
  const given = headers(`Subject: ${subject}`, `Content-Type: ${type}`);
  expect(readsAsCalendarAnswer(given, snippet)).toBe(is);
});
