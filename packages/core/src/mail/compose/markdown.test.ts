import { expect, test } from "vitest";
import { markdownToHtml } from "./markdown.ts";

test("tables and reference links are rendered", async () => {
  const html = await markdownToHtml("|a|b|\n|-|-|\n|[c]|\n\n[c]: https://example.com/c");
  expect(html).toContain('<td><a href="https://example.com/c">c</a></td>\n<td></td>');
});

test.each([
  [
    "a long link used often",
    `[a]: https://example.com/${"a".repeat(5000)}\n\n${"[a] ".repeat(500)}`,
  ],
  [
    "wide tables of short rows",
    `${"|a".repeat(250)}\n${"|-".repeat(250)}\n${"b\n".repeat(250)}\n`.repeat(3),
  ],
])("%s is refused before it grows", async (_, body) => {
  await expect(markdownToHtml(body)).rejects.toMatchObject({ category: "invalid_input" });
});
