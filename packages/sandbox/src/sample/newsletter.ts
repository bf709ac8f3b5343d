import { createHash } from "node:crypto";
import { entry, hoursBefore, type SampleEntry, UNREAD } from "./entry.ts";
import { CLOSING, OPENING, STORIES } from "./newsletter-text.ts";

export const NEWSLETTER = {
  subject: "Slow Craft No. 148: things that get better with use",
  query: "from:letters@slowcraft.example",
  paragraphs: [OPENING, ...STORIES.map((story) => story.text), CLOSING],
};

const TABLE_RESET = "border-collapse:collapse;mso-table-lspace:0pt;mso-table-rspace:0pt";
const TEXT_RESET =
  "mso-line-height-rule:exactly;-ms-text-size-adjust:100%;-webkit-text-size-adjust:100%";
const SERIF = `font-family:Georgia,'Times New Roman',Times,serif;${TEXT_RESET}`;
const SANS = `font-family:'Helvetica Neue',Helvetica,Arial,sans-serif;${TEXT_RESET}`;

const STYLE_BLOCK = `<style type="text/css">
body{margin:0;padding:0;width:100%!important;background-color:#f4f1ea}
table,td{${TABLE_RESET}}
img{border:0;height:auto;line-height:100%;outline:none;-ms-interpolation-mode:bicubic}
a[x-apple-data-detectors]{color:inherit!important;text-decoration:none!important}
@media only screen and (max-width:620px){
.frame{width:100%!important}
.block{padding-left:16px!important;padding-right:16px!important}
h2{font-size:20px!important;line-height:26px!important}
}
</style>`;

function trackingUrl(target: string): string {
  const token = createHash("shake256", { outputLength: 370 }).update(target).digest("base64url");
  return `https://click.slowcraft.example/ls/click?upn=${token}&amp;utm_source=newsletter&amp;utm_medium=email&amp;utm_campaign=issue-148`;
}

function table(cellStyle: string, content: string, attributes = 'width="100%"'): string {
  return `<table role="presentation" ${attributes} border="0" cellpadding="0" cellspacing="0" style="${TABLE_RESET}">
<tbody><tr><td class="block" align="left" valign="top" style="${cellStyle}">
${content}
</td></tr></tbody></table>`;
}

function paragraph(text: string): string {
  return table(
    "padding:0 32px 16px 32px",
    `<p style="margin:0;${SERIF};font-size:16px;line-height:26px;color:#2d2a26">${text}</p>`,
  );
}

function link(label: string, target: string, style: string): string {
  return `<a href="${trackingUrl(target)}" target="_blank" style="${style}">${label}</a>`;
}

function story({ heading, text }: { heading: string; text: string }, index: number): string {
  const picture = `<img src="https://images.slowcraft.example/148/${index}.jpg" alt="" width="536" style="display:block;width:100%;max-width:536px;border:0">`;
  const title = link(heading, `title-${index}`, "color:#1f3b35;text-decoration:none");
  const button = link(
    "Read on",
    `button-${index}`,
    `display:inline-block;${SANS};font-size:14px;font-weight:bold;color:#ffffff;text-decoration:none`,
  );
  return table(
    "padding:0;border-top:1px solid #e4dfd3",
    [
      table("padding:24px 32px 12px 32px", picture),
      table(
        "padding:0 32px 8px 32px",
        `<h2 style="margin:0;${SERIF};font-size:24px;line-height:30px;font-weight:normal">${title}</h2>`,
      ),
      paragraph(text),
      table(
        "padding:0 32px 12px 32px",
        table(
          "padding:10px 22px;border-radius:3px;background-color:#1f3b35",
          button,
          'width="120"',
        ),
      ),
      table("height:16px;line-height:16px", "&nbsp;"),
    ].join("\n"),
  );
}

function newsletterHtml(): string {
  const page = [
    table(
      "padding:32px;background-color:#1f3b35",
      `<h1 style="margin:0;${SERIF};font-size:34px;color:#ffffff">Slow Craft</h1>`,
    ),
    paragraph(OPENING),
    ...STORIES.map(story),
    paragraph(CLOSING),
    table(
      `padding:24px 32px;${SANS};font-size:12px;color:#6b665c`,
      `Slow Craft, 4 Tannery Yard. ${link("Unsubscribe", "unsubscribe", "color:#6b665c")}`,
    ),
  ].join("\n");
  return `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>Slow Craft</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
${STYLE_BLOCK}</head>
<body style="margin:0;padding:0;background-color:#f4f1ea">
<div style="display:none;max-height:0;overflow:hidden;mso-hide:all">Old floors, quiet rooms and three hundred broken chairs${"&nbsp;&zwnj;".repeat(90)}</div>
${table("padding:24px 0", table("background-color:#ffffff", page, 'class="frame" width="600" align="center"'))}
<img src="https://click.slowcraft.example/open/148/7f3a9c1e.gif" alt="" width="1" height="1" border="0">
</body></html>`;
}

export function newsletterMail(now: Date): Promise<SampleEntry> {
  return entry(hoursBefore(now, 5.2), [...UNREAD, "CATEGORY_UPDATES"], {
    from: "Slow Craft <letters@slowcraft.example>",
    subject: NEWSLETTER.subject,
    html: newsletterHtml(),
    headers: {
      "List-Id": "Slow Craft <weekly.slowcraft.example>",
      "List-Unsubscribe":
        "<https://slowcraft.example/unsubscribe/7f3a9c1e>, <mailto:leave@slowcraft.example>",
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  });
}
