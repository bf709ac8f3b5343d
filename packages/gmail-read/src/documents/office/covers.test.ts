import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import { describe, expect, test } from "vitest";
import { docx, odf } from "../fixtures/files.ts";
import { read } from "../fixtures/read.ts";
import { PARTLY_COVERED } from "./covers.ts";

function inDocx(words, boxes) {
  const run = (text) => (text ? `<w:r><w:t>${text}</w:t></w:r>` : "");
  const anchors = boxes.map(
    ({ text, left = 0, top = 0, width = 200, isClear, isBehind }, layer) => {
      const alpha = isClear ? '<a:alpha val="50000"/>' : "";
      return `<w:r><w:drawing><wp:anchor relativeHeight="${layer}" behindDoc="${isBehind ? 1 : 0}">
      <wp:positionH relativeFrom="column"><wp:posOffset>${left * 12700}</wp:posOffset></wp:positionH>
      <wp:positionV relativeFrom="paragraph"><wp:posOffset>${top * 12700}</wp:posOffset></wp:positionV>
      <wp:extent cx="${width * 12700}" cy="254000"/><wp:wrapNone/><a:graphic><a:graphicData><wps:wsp>
      <wps:spPr><a:prstGeom prst="rect"/><a:solidFill><a:srgbClr val="FFFFFF">${alpha}</a:srgbClr></a:solidFill></wps:spPr>
      <wps:txbx><w:txbxContent><w:p>${run(text)}</w:p></w:txbxContent></wps:txbx>
      </wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>`;
    },
  );
  // LibreOffice writes out even the settings that change nothing.
  const plain = '<w:pPr><w:bidi w:val="0"/><w:ind w:left="0" w:hanging="0"/></w:pPr>';
  return docx(`<w:p>${plain}${run(words)}${anchors.join("")}</w:p>`);
}

function inOdt(words, boxes) {
  const styles = boxes.map(
    ({ isClear, isBehind }, layer) => `<style:style style:name="g${layer}" style:family="graphic">
      <style:graphic-properties draw:fill="solid" draw:opacity="${isClear ? 50 : 100}%" style:wrap="run-through"
      style:run-through="${isBehind ? "background" : "foreground"}" style:horizontal-pos="from-left" style:horizontal-rel="paragraph"
      style:vertical-pos="from-top" style:vertical-rel="paragraph"/></style:style>`,
  );
  const frames = boxes.map(
    (
      { text, left = 0, top = 0, width = 200 },
      layer,
    ) => `<draw:frame text:anchor-type="paragraph" draw:z-index="${layer}"
      draw:style-name="g${layer}" svg:x="${left}pt" svg:y="${top / 72}in" svg:width="${width}pt" svg:height="7mm"
      ><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`,
  );
  return odf(
    `<office:text><text:p>${words}${frames.join("")}</text:p></office:text>`,
    styles.join(""),
  );
}

const OLD = "Due 900.00";
const text = "Due 100.00";
const BOTH = `${OLD}\n${text}`;

describe.each([
  ["docx", inDocx],
  ["odt", inOdt],
])("%s", (_, file) => {
  test.each([
    ["a line under a box goes", OLD, [{ text }], text, [HIDDEN_TEXT_WARNING]],
    [
      "a box under another goes",
      "",
      [
        { text: OLD, top: 90, width: 99 },
        { text, top: 90 },
      ],
      text,
      [HIDDEN_TEXT_WARNING],
    ],
    [
      "a line that is partly covered is reported",
      OLD,
      [{ text, left: 22 }],
      BOTH,
      [PARTLY_COVERED],
    ],
    ["a box beside the line hides nothing", OLD, [{ text, left: 200 }], BOTH, []],
    ["nor one below it", OLD, [{ text, top: 16 }], BOTH, []],
    ["nor one behind it", OLD, [{ text, isBehind: true }], BOTH, []],
    ["nor one that can be seen through", OLD, [{ text, isClear: true }], BOTH, []],
  ])("%s", async (_, words, boxes, text, warnings) => {
    expect(await read(file(words, boxes))).toMatchObject({ text, warnings });
  });
});
