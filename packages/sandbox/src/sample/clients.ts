import { escapeHtml } from "../html.ts";
import { mailbox, type Person } from "./people.ts";

export type Body = { text: string; html?: string };
export type Parent = Body & { from: Person; to: Person[]; subject: string; date: Date };

/** Lays out new words, and the message that they answer, as one mail program does. */
export type Client = (words: string, parent?: Parent) => Body;

const LINE_WIDTH = 76;
const WHEN = new Intl.DateTimeFormat("en-US", {
  weekday: "short",
  year: "numeric",
  month: "short",
  day: "numeric",
  timeZone: "UTC",
});
const CLOCK = new Intl.DateTimeFormat("en-US", { timeStyle: "short", timeZone: "UTC" });

function when(date: Date): string {
  return `${WHEN.format(date)} at ${CLOCK.format(date)}`;
}

function wrapLine(line: string): string {
  const lines: string[] = [];
  let current = "";
  for (const word of line.split(" ")) {
    if (current && current.length + word.length >= LINE_WIDTH) {
      lines.push(current);
      current = word;
    } else {
      current = current ? `${current} ${word}` : word;
    }
  }
  return [...lines, current].join("\n");
}

function wrap(text: string): string {
  return text.split("\n").map(wrapLine).join("\n");
}

function quote(text: string): string {
  return text
    .split("\n")
    .map((line) => (line === "" || line.startsWith(">") ? `>${line}` : `> ${line}`))
    .join("\n");
}

function divs(text: string): string {
  return text
    .split("\n")
    .map((line) => `<div>${escapeHtml(line) || "<br>"}</div>`)
    .join("");
}

export function gmail(words: string, parent?: Parent): Body {
  const text = wrap(words);
  const html = `<div dir="ltr">${divs(words)}</div>`;
  if (!parent) return { text, html };
  const { name, address } = parent.from;
  const attribution = wrap(`On ${when(parent.date)} ${mailbox(parent.from)} wrote:`);
  return {
    text: `${text}\n\n${attribution}\n\n${quote(parent.text)}`,
    html:
      `${html}<br><div class="gmail_quote gmail_quote_container">` +
      `<div dir="ltr" class="gmail_attr">On ${when(parent.date)} ${name} ` +
      `&lt;<a href="mailto:${address}">${address}</a>&gt; wrote:<br></div>` +
      `<blockquote class="gmail_quote" style="margin:0px 0px 0px 0.8ex;` +
      `border-left:1px solid rgb(204,204,204);padding-left:1ex">` +
      `${parent.html ?? divs(parent.text)}</blockquote></div>`,
  };
}

export function outlook(words: string, parent?: Parent): Body {
  const html = `<div style="font-family:Aptos,Calibri,sans-serif;font-size:12pt">${divs(words)}</div>`;
  if (!parent) return { text: words, html };
  const fields = Object.entries({
    From: mailbox(parent.from),
    Sent: when(parent.date),
    To: parent.to.map(mailbox).join("; "),
    Subject: parent.subject,
  });
  const plainFields = fields.map(([name, value]) => `${name}: ${value}`).join("\n");
  const htmlFields = fields.map(([name, value]) => `<b>${name}:</b> ${escapeHtml(value)}`);
  return {
    text: `${words}\n\n${"_".repeat(32)}\n${plainFields}\n\n${parent.text}`,
    html:
      `${html}<div id="appendonsend"></div><hr style="display:inline-block;width:98%">` +
      `<div id="divRplyFwdMsg" dir="ltr">${htmlFields.join("<br>")}<div>&nbsp;</div></div>` +
      `<div>${parent.html ?? divs(parent.text)}</div>`,
  };
}

export function appleMail(words: string, parent?: Parent): Body {
  if (!parent) return { text: words };
  const attribution = `On ${when(parent.date)}, ${mailbox(parent.from)} wrote:`;
  return {
    text: `${words}\n\n${quote(`${attribution}\n\n${parent.text}`)}`,
    html:
      `<div dir="auto">${divs(words)}<div dir="ltr"><br>` +
      `<blockquote type="cite">${escapeHtml(attribution)}<br><br></blockquote></div>` +
      `<blockquote type="cite">${parent.html ?? divs(parent.text)}</blockquote></div>`,
  };
}

export function thunderbird(words: string, parent?: Parent): Body {
  if (!parent) return { text: wrap(words) };
  const attribution = `On ${when(parent.date)}, ${parent.from.name} wrote:`;
  return { text: `${attribution}\n${quote(parent.text)}\n\n${wrap(words)}` };
}
