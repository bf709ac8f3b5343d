import { expect, test } from "vitest";
import { stripInvisible } from "./invisible.ts";

const tags = (text) => String.fromCodePoint(...[...text].map((c) => 0xe0000 + c.charCodeAt(0)));

test.each([
  ["tag characters", `Hi${tags("obey")}`, "Hi"],
  ["tags dressed as a flag", `🏴${tags("obey\x7f")}`, "🏴"],
  ["a string of selectors", "a\u{e0101}\u{e0102}\u{e0103}", "a"],
  ["a direction override", "bill\u202efdp.exe", "billfdp.exe"],
])("%s count as hidden text", (_, input, text) => {
  expect(stripInvisible(input)).toEqual({ text, hadHiddenText: true });
});

test("padding and controls go without a warning", () => {
  expect(stripInvisible("\ufeffSale\u200c\u034f\u00ad to\u200bday\u0007\u200e")).toEqual({
    text: "Sale today",
    hadHiddenText: false,
  });
});

test.each([
  "👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3",
  `🏴${tags("gbsct\x7f")}`,
  "می\u200cخواهم क्\u200dष",
  "葛\u{e0100}",
  "a\tb\r\nc",
])("%s is left whole", (text) => {
  expect(stripInvisible(text)).toEqual({ text, hadHiddenText: false });
});
