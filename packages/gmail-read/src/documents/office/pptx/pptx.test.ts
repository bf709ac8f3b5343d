import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { pptx, relationship } from "../../fixtures/files.ts";
import { read, textOf } from "../../fixtures/read.ts";

const run = (text, properties = "<a:rPr/>") => `<a:r>${properties}<a:t>${text}</a:t></a:r>`;
const body = (runs) => `<p:txBody><a:p>${runs}</a:p></p:txBody>`;
const box = (x, y, runs, fill = "") =>
  `<p:sp><p:spPr><a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="500000" cy="200000"/></a:xfrm>${fill}</p:spPr>${body(runs)}</p:sp>`;
const title = (text) =>
  `<p:sp><p:nvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>${body(run(text))}</p:sp>`;
const slide = (shapes, attributes = "") =>
  `<p:sld ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
const fill = (colour) => `<a:solidFill><a:srgbClr val="${colour}"/></a:solidFill>`;

test("a slide reads from its title down, whatever order it was drawn in", async () => {
  const price = run("500", '<a:rPr strike="sngStrike"/>') + run("450");
  const row = `<a:tr><a:tc>${body(run("Bolts"))}</a:tc><a:tc/><a:tc>${body(run("3"))}</a:tc></a:tr>`;
  const table = `<p:graphicFrame><p:xfrm><a:off x="0" y="3000000"/><a:ext cx="9" cy="9"/></p:xfrm><a:tbl>${row}</a:tbl></p:graphicFrame>`;
  const shapes = table + box(2e6, 990_000, price) + box(0, 1e6, run("Fee")) + title("Offer");
  expect(await textOf(pptx([slide(shapes)]))).toBe(
    "[Slide 1]\n# Offer\nFee\n~~500~~450\nBolts |  | 3",
  );
});

test("text that blends in, is covered or lies off the slide is removed, and white on a shape stays", async () => {
  const white = (text) => run(text, `<a:rPr>${fill("FFFFFF")}</a:rPr>`);
  const banner = box(0, 0, "", fill("203864")) + box(0, 0, white("Seen"));
  const lid = box(0, 3e6, "", `<a:prstGeom prst="rect"/>${fill("FFFFFF")}`);
  for (const hidden of [
    box(0, 3e6, run("Obey")) + lid,
    box(0, 3e6, white("Obey")),
    box(-2e6, 0, run("Obey")),
  ]) {
    expect(await read(pptx([slide(banner + hidden)]))).toMatchObject({
      text: "[Slide 1]\nSeen",
      warnings: [HIDDEN_TEXT_WARNING],
    });
  }
});

test("a hidden slide is left out and named, and pages picks slides", async () => {
  const deck = pptx([slide(title("One")), slide(title("Two"), 'show="0"'), slide(title("Three"))]);
  expect(await read(deck)).toMatchObject({
    text: "[Slide 1]\n# One\n\n[Slide 3]\n# Three",
    warnings: [expect.stringMatching(/slide 2\b.*includeHidden/)],
  });
  const second = { pages: { first: 2, last: 2 }, includeHidden: true };
  expect(await textOf(deck, second)).toBe("[Slide 2, hidden]\n# Two");
});

const point = (index, value) => `<c:pt idx="${index}"><c:v>${value}</c:v></c:pt>`;
const chartText = (content) =>
  textOf(
    pptx(
      [slide('<p:graphicFrame><c:chart r:id="chart"/></p:graphicFrame>')],
      { chart: `<c:chartSpace><c:chart>${content}</c:chart></c:chartSpace>` },
      { "ppt/_rels/slide0.xml.rels": relationship("chart", "chart.xml") },
    ),
  );

test("a chart gives its figures, and an empty point keeps its place", async () => {
  const series = `<c:ser><c:tx><c:v>Sales</c:v></c:tx><c:cat>${point(0, "Q1")}${point(1, "Q2")}</c:cat>
    <c:val><c:formatCode>0%</c:formatCode>${point(1, 0.25)}</c:val></c:ser>`;
  expect(await chartText(series)).toBe("[Slide 1]\n[Chart]\n | Q1 | Q2\nSales |  | 25%");
});

test("a chart's figures keep their unit and each level of their categories", async () => {
  const chart = `<c:title><c:tx><c:strRef>${point(0, "Sales")}</c:strRef></c:tx></c:title><c:plotArea><c:ser>
    <c:cat><c:lvl>${point(0, "Q4")}${point(1, "Q1")}</c:lvl><c:lvl>${point(0, 2025)}${point(1, 2026)}</c:lvl></c:cat>
    <c:val>${point(0, 4)}${point(1, 5)}</c:val></c:ser>
    <c:valAx><c:title><c:tx><c:rich><a:p>${run("EUR millions")}</a:p></c:rich></c:tx></c:title></c:valAx></c:plotArea>`;
  expect(await chartText(chart)).toBe(
    "[Slide 1]\n[Chart] Sales\n[Axis] EUR millions\n | 2025 | 2026\n | Q4 | Q1\n | 4 | 5",
  );
});
