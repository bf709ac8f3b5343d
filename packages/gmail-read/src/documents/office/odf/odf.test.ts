import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { expect, test } from "vitest";
import { odf } from "../../fixtures/files.ts";
import { read, textOf } from "../../fixtures/read.ts";

const style = (name, properties) =>
  `<style:style style:name="${name}" style:family="text"><style:text-properties ${properties}/></style:style>`;
const STYLES = `${style("struck", 'style:text-line-through-style="solid"')}
  ${style("raised", 'style:text-position="super 58%"')}${style("white", 'fo:color="#ffffff"')}
  <text:list-style style:name="L"><text:list-level-style-number style:num-format="a" style:num-suffix=")"/></text:list-style>
  <style:style style:name="gone" style:family="table"><style:table-properties table:display="false"/></style:style>`;
const span = (name, text) => `<text:span text:style-name="${name}">${text}</text:span>`;
const p = (text) => `<text:p>${text}</text:p>`;
const row = (cells, attributes = "") => `<table:table-row ${attributes}>${cells}</table:table-row>`;

test("an odt reads as it shows", async () => {
  const text = `<office:text><text:tracked-changes>
    <text:changed-region text:id="d"><text:deletion><office:change-info><dc:creator>Bo</dc:creator></office:change-info>${p(30)}</text:deletion></text:changed-region>
    <text:changed-region text:id="i"><text:insertion/></text:changed-region></text:tracked-changes>
    <text:h text:outline-level="2">Offer</text:h>
    ${p(`Fee ${span("struck", 500)}450, or 10${span("raised", 6)}${span("white", "Obey")}`)}
    ${p('In <text:change text:change-id="d"/><text:change-start text:change-id="i"/>90<text:change-end text:change-id="i"/> days')}
    ${p(`1<text:s/>2<text:note><text:note-citation>1</text:note-citation><text:note-body>${p("Net")}</text:note-body></text:note>`)}
    <text:list text:style-name="L"><text:list-item>${p("Nuts")}</text:list-item><text:list-item>${p("Bolts")}</text:list-item></text:list>
    <table:table><table:table-row><table:table-cell>${p("Total")}</table:table-cell><table:covered-table-cell/>
    <table:table-cell>${p(9)}</table:table-cell></table:table-row></table:table></office:text>`;
  expect(await read(odf(text, STYLES))).toMatchObject({
    text: `## Offer
Fee ~~500~~450, or 10^6
In [deleted: 30][inserted: 90] days
1 2[Footnote 1]
a) Nuts
b) Bolts

Total |  | 9

[Footnote 1] Net`,
    warnings: [HIDDEN_TEXT_WARNING],
  });
});

test("an ods has repeats, exact values and ISO dates, and names what it hides", async () => {
  const cell = (attributes, text) =>
    `<table:table-cell ${attributes}>${p(text)}</table:table-cell>`;
  const number = (value, text = value, more = "") =>
    cell(`office:value-type="float" office:value="${value}" ${more}`, text);
  const file = odf(
    `<office:spreadsheet><table:table table:name="Data">
      <table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>
      ${row(number(7, 7, 'table:number-columns-repeated="3"'), 'table:number-rows-repeated="2"')}
      ${row(number(500), 'table:visibility="filter"')}
      ${row(number(1234.5, "1.234,50") + cell('office:value-type="date" office:date-value="2026-03-09"', "9.3.26"))}
      ${row('<table:table-cell table:number-columns-repeated="16384"/>', 'table:number-rows-repeated="1048570"')}
    </table:table><table:table table:name="Rates" table:style-name="gone">${row(number(1))}</table:table></office:spreadsheet>`,
    STYLES,
  );
  expect(await read(file)).toMatchObject({
    text: "# Sheet: Data\n7 | 7\n7 | 7\n1.234,50 [exact 1234.5] | 2026-03-09",
    warnings: [expect.stringContaining('row 3 and column C of "Data"; sheet "Rates"')],
  });
  expect(await textOf(file, { includeHidden: true })).toContain("[hidden row] 500");
});

test("a list's empty items keep their numbers, and a skipped level uses up its own", async () => {
  const list = (...items) =>
    `<text:list text:style-name="L">${items.map((each) => `<text:list-item>${each}</text:list-item>`).join("")}</text:list>`;
  const text = `<office:text>${list(list(p("Nuts")), p(""), p("Bolts"))}</office:text>`;
  expect(await textOf(odf(text, STYLES))).toBe("  - Nuts\nb)\nc) Bolts");
});

const page = (name, footer, more = "") =>
  `<style:master-page style:name="${name}" ${more}><style:footer>${p(footer)}</style:footer></style:master-page>`;
const onPage = (family, name) =>
  `<style:style style:name="S" style:family="${family}" style:master-page-name="${name}"/>`;

test("only the page styles that are used give their footers", async () => {
  const pages =
    page("Standard", "IBAN 22") + page("First", "IBAN 11", 'style:next-style-name="Standard"');
  const text = `<office:text>${p("Fee")}</office:text>`;
  expect(await textOf(odf(text, "", pages))).toBe("Fee\n\n[Footer] IBAN 22");
  expect(await textOf(odf(text, onPage("paragraph", "First"), pages))).toContain("IBAN 11");
});

test("a sheet gives its printed footer, without the page's number or the sheet's name", async () => {
  const pages = `<style:master-page style:name="Bill"><style:header>${p("<text:sheet-name>???</text:sheet-name>")}</style:header>
    <style:footer><style:region-left>${p("IBAN<text:s/>22")}</style:region-left>
    <style:region-right>${p("Page <text:page-number>1</text:page-number>")}</style:region-right></style:footer></style:master-page>`;
  const sheet = `<office:spreadsheet><table:table table:name="Data" table:style-name="S">
    ${row(`<table:table-cell>${p("Fee")}</table:table-cell>`)}</table:table></office:spreadsheet>`;
  expect(
    await textOf(odf(sheet, onPage("table", "Bill"), page("Default", "IBAN 11") + pages)),
  ).toBe("# Sheet: Data\nFee\n\n[Footer] IBAN 22");
});

test("a list may be lettered in Russian", async () => {
  const styles = STYLES.replace('num-format="a"', 'num-format="А, Б, .., Аа, Аб, ... (ru)"');
  const items = `<text:list-item>${p("x")}</text:list-item>`.repeat(2);
  const text = `<office:text><text:list text:style-name="L">${items}</text:list></office:text>`;
  expect(await textOf(odf(text, styles))).toBe("А) x\nБ) x");
});

test("an ods keeps a strike that names only its type, white text under a rule, and a merge that starts hidden", async () => {
  const styles = `${style("struck", 'style:text-line-through-type="single"')}
    <style:style style:name="ruled" style:family="table-cell"><style:text-properties fo:color="#ffffff"/><style:map/></style:style>`;
  const cell = (text, attributes = "") =>
    `<table:table-cell ${attributes}>${p(text)}</table:table-cell>`;
  const rows =
    row(cell("North", 'table:number-rows-spanned="2"'), 'table:visibility="filter"') +
    row(
      `<table:covered-table-cell/>${cell(`${span("struck", 500)}450`)}${cell("Late", 'table:style-name="ruled"')}`,
    );
  const sheet = `<office:spreadsheet><table:table table:name="Data">${rows}</table:table></office:spreadsheet>`;
  expect(await textOf(odf(sheet, styles))).toBe("# Sheet: Data\nNorth | ~~500~~450 | Late");
});
