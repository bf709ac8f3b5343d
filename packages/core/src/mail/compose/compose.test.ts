import PostalMime from "postal-mime";
import { expect, test } from "vitest";
import { composeMail } from "./compose.ts";
import { placePictures } from "./pictures.ts";

const compose = (fields) =>
  composeMail({ to: [], cc: [], bcc: [], subject: "S", text: "Hi", attachments: [], ...fields });
const file = (filename, mimeType, content = "x") => ({
  filename,
  mimeType,
  bytes: Buffer.from(content),
});
const filesOf = async (mail) =>
  (await PostalMime.parse(mail, { forceRfc822Attachments: true })).attachments;

test.each(["año.pdf", `${"отчёт ".repeat(20)}.pdf`])("%s is named in both forms", async (name) => {
  const mail = compose({ attachments: [file(name, "application/pdf")] }).toString();
  expect(mail).toMatch(/ name="=\?UTF-8\?B\?.*filename\*0\*=UTF-8''/s);
  for (const source of [mail, mail.replace(/Content-Disposition:.*?(?=Content-)/s, "")]) {
    expect((await filesOf(source))[0].filename).toBe(name);
  }
});

test("an .eml is attached as mail, even one that holds our own boundaries", async () => {
  const inner = compose({ attachments: [file("a.txt", "text/plain")] });
  const mail = compose({
    attachments: [file("old.eml", "message/rfc822", inner), file("b.txt", "text/plain")],
  });
  const [attached, last] = await filesOf(mail);
  expect([attached.mimeType, last.filename]).toEqual(["message/rfc822", "b.txt"]);
  expect(mail.includes(inner)).toBe(true);
  expect((await filesOf(attached.content))[0].filename).toBe("a.txt");
});

test.each([
  ["\ufeff\nSubject: año\n\nHi\n", /rfc822.*8bit\r\n\r\nSubject: año\r\n\r\nHi\r\n/s],
  [`Subject: a\n\n${"x".repeat(999)}`, /application\/octet-stream/],
  ["Subject: a\n\n\0", /application\/octet-stream/],
])("an .eml goes unencoded only where that is allowed (%#)", (content, expected) => {
  const mail = compose({ attachments: [file("a.eml", "message/rfc822", content)] });
  expect(mail.toString()).toMatch(expected);
});

test("a cid: shows the file of that name, and one that names nothing is refused", async () => {
  const files = ["chart.png", "año 1.png", "chart"].map((name) => file(name, "image/png"));
  const placed = placePictures("<img src=cid:chart.png><img src='cid:a%C3%B1o 1.png'>", files);
  const mail = compose(placed);
  expect(mail.toString()).toMatch(/multipart\/related;.* type="text\/html"/);
  expect((await filesOf(mail)).map(({ contentId }) => contentId)).toEqual([
    ...placed.html.match(/(?<=cid:)[^"]+/g).map((id) => `<${id}>`),
    undefined,
  ]);
  expect(() => placePictures('<img src="cid:nothing">', files)).toThrow("names no attachment");
});
