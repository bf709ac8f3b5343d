import { expect, test } from "vitest";
import { slipsIn } from "./slips.ts";

function slips(body, { to = ["ann@example.org"], from = "ann@example.org", hasFiles } = {}) {
  const thread = [{ headers: [{ name: "From", value: from }] }];
  return slipsIn({ body, envelope: { to, cc: [], bcc: [] }, thread }, hasFiles);
}

test.each([
  "I’ve attached the form, can you sign it?",
  "Please find attached our quote.",
  "The invoice is attached.",
  "Hi Ann,\n\nAttached is the plan",
  "Signed copy attached.",
  "I'm attaching both.",
  "I have attached the report so you can review it.",
  "Please find attached the form that you will need if you come.",
  "See the attached drawing.",
  "Please see the attachment.",
  "PFA the report",
])("%j needs a file", (body) => {
  expect(slips(body)).toEqual([expect.stringContaining("no file")]);
  expect(slips(body, { hasFiles: true })).toEqual([]);
});

test.each([
  "[Name]",
  "[Your name]",
  "[insert date here]",
  "[FIRST_NAME]",
  "{{company}}",
  "[TBD]",
  "[Client]",
  "<Name>",
])("%s is a placeholder", (placeholder) => {
  expect(slips(`Dear ${placeholder}, hello.`)).toEqual([expect.stringContaining(placeholder)]);
});

test.each([
  "Thanks for the attached report.",
  "I read the file you attached.",
  "Nothing is attached, I'm afraid. Could you send it again?",
  "I don't see anything attached.",
  "Is it attached?",
  "I see the attachment now.",
  "I've attached nothing this time.",
  "Tell me if the form is attached.",
  "She is attached to the idea.",
  "As in [1], they wrote “teh” [sic], about rows[name] and [EXT].",
  "Here is [the link](https://example.org), and [your name][1].\n\n[Date]: Friday",
  "> I've attached it, [Name].\nGot it.",
  "Yes.\n\n-- \n[Company]\n\nOn Mon, Mar 2, 2026 Ann <ann@example.org> wrote:\n> It is attached.",
])("%j is ordinary", (body) => {
  expect(slips(body)).toEqual([]);
});

test.each([
  ["exarnple.org", 1],
  ["examp1e.org", 1],
  ["exmaple.org", 1],
  ["exampl.org", 1],
  ["example.orgs", 1],
  ["EXAMPLE.org", 0],
  ["example.com", 0],
  ["eu.example.org", 0],
])("a recipient at %s beside example.org", (domain, count) => {
  expect(slips("Yes.", { to: [`bo@${domain}`] })).toHaveLength(count);
});

test("two providers with like names are no slip", () => {
  expect(slips("Yes.", { to: ["bo@ymail.com"], from: "ann@gmail.com" })).toEqual([]);
  expect(slips("Yes.", { to: ["bo@gmial.com"], from: "ann@gmail.com" })).toHaveLength(1);
});
