import { type Address, type Header, onOneLine } from "@triptych-mcp/core/mail";
import { escapeHtml, plainToHtml } from "@triptych-mcp/core/mail/compose";
import { addressesIn, subjectIn } from "@triptych-mcp/core/mail/replies";

interface Bodies {
  text: string;
  html: string;
}

/** The message being answered or passed on. Only its text is used, never its sender's HTML. */
export interface Original {
  headers: Header[];
  date: Date;
  text: string;
}

// The class names are the ones by which Gmail and other clients fold quoted history.
const QUOTE_STYLE = "margin:0 0 0 .8ex;border-left:1px solid #ccc;padding-left:1ex";

export function withQuote(own: Bodies, { headers, date, text }: Original): Bodies {
  const attribution = `On ${date.toUTCString()}, ${people(addressesIn(headers, "From")) || "someone"} wrote:`;
  const quoted = text.split("\n").map((line) => (/^>|^$/.test(line) ? `>${line}` : `> ${line}`));
  return {
    text: `${own.text}\n\n${attribution}\n${quoted.join("\n")}`,
    html: `${own.html}<br><div class="gmail_quote"><div class="gmail_attr">${escapeHtml(attribution)}</div><blockquote class="gmail_quote" type="cite" style="${QUOTE_STYLE}">${plainToHtml(text)}</blockquote></div>`,
  };
}

export function withForward(own: Bodies, { headers, date, text }: Original): Bodies {
  const fields = Object.entries({
    From: people(addressesIn(headers, "From")),
    Date: date.toUTCString(),
    Subject: onOneLine(subjectIn(headers)),
    To: people(addressesIn(headers, "To")),
    Cc: people(addressesIn(headers, "Cc")),
  }).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  const forwarded = ["---------- Forwarded message ---------", ...fields, "", text].join("\n");
  return {
    text: `${own.text}\n\n${forwarded}`,
    html: `${own.html}<br><div class="gmail_quote">${plainToHtml(forwarded)}</div>`,
  };
}

function people(addresses: Address[]): string {
  return onOneLine(
    addresses.map(({ name, address }) => (name ? `${name} <${address}>` : address)).join(", "),
  );
}
