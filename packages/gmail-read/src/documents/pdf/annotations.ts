import { oneLine } from "../one-line.ts";
import { readDrawing } from "./drawing.ts";
import { type Engine, type Handle, listOf } from "./engine.ts";
import { around, type Box, boxOf } from "./geometry.ts";
import { type Insert, layOut } from "./layout/lay-out.ts";
import { type Page, pageOf } from "./page.ts";
import { sortByVisibility } from "./visibility.ts";

/** What was typed into a form or onto a page, which is not part of the page's own text. */
export type Annotations = {
  /** Read where they stand. */
  inserts: Insert[];
  /** Comments that open beside the page. */
  notes: string[];
  strikes: Box[];
  /** Where one of them may cover the page's text. */
  covers: Box[];
};

const SUBTYPE = { link: 2, freeText: 3, strikeOut: 12, stamp: 13, popup: 16, widget: 20 };
const FIELD = { button: 1, checkBox: 2, radio: 3, comboBox: 4, listBox: 5, signature: 7 };
const HIDDEN_OR_NOT_ON_SCREEN = 0x02 | 0x20;
const PASSWORD = 1 << 13;
const FORMAT_SCRIPT = 13;

export function readAnnotations({ engine, handle, form }: Page): Annotations {
  const { call } = engine;
  const found: Annotations = { inserts: [], notes: [], strikes: [], covers: [] };
  const add = (annotation: Handle): void => {
    const subtype = call.FPDFAnnot_GetSubtype(annotation);
    if (subtype === SUBTYPE.link || subtype === SUBTYPE.popup) return;
    if (call.FPDFAnnot_GetFlags(annotation) & HIDDEN_OR_NOT_ON_SCREEN) return;
    const box = boxOf(engine.floats(4, (at) => call.FPDFAnnot_GetRect(annotation, at)));
    found.covers.push(box);
    if (subtype === SUBTYPE.widget) {
      const text = oneLine(fieldText(engine, form, annotation));
      if (text) found.inserts.push({ box, text, name: fieldName(engine, form, annotation) });
      return;
    }
    if (subtype === SUBTYPE.strikeOut) found.strikes.push(...markedBoxes(engine, annotation, box));
    const isOnPage = subtype === SUBTYPE.freeText || subtype === SUBTYPE.stamp;
    const shown = isOnPage ? appearanceText(engine, annotation) : "";
    const said = oneLine(shown || entry(engine, annotation, "Contents"));
    if (said && isOnPage) found.inserts.push({ box, text: `[Note: ${said}]` });
    else if (said) found.notes.push(`[Note: ${said}]`);
  };
  const count = call.FPDFPage_GetAnnotCount(handle);
  for (let index = 0; index < count; index++) {
    const annotation = call.FPDFPage_GetAnnot(handle, index);
    if (annotation) add(annotation);
    call.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}

function fieldText(engine: Engine, form: Handle, widget: Handle): string {
  const { call } = engine;
  const type = call.FPDFAnnot_GetFormFieldType(form, widget);
  if (type < 0) return entry(engine, widget, "V");
  if (type === FIELD.button) return "";
  if (type === FIELD.signature) return appearanceText(engine, widget);
  if (type === FIELD.checkBox || type === FIELD.radio) {
    return isTicked(engine, form, widget) ? "[x]" : "[ ]";
  }
  const value = engine.text((at, size) => call.FPDFAnnot_GetFormFieldValue(form, widget, at, size));
  if (type === FIELD.comboBox || type === FIELD.listBox) {
    const chosen = listOf(call.FPDFAnnot_GetOptionCount(form, widget), (option) => option)
      .filter((option) => call.FPDFAnnot_IsOptionSelected(form, widget, option))
      .map((option) =>
        engine.text((at, size) => call.FPDFAnnot_GetOptionLabel(form, widget, option, at, size)),
      );
    return chosen.join(", ") || value;
  }
  if (call.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD) return value && "****";
  // A script may show 0.15 as 15%. None is run here, but the file keeps what it last showed.
  const script = engine.text((at, size) =>
    call.FPDFAnnot_GetFormAdditionalActionJavaScript(form, widget, FORMAT_SCRIPT, at, size),
  );
  return ((script || !value) && appearanceText(engine, widget)) || value;
}

/** A button's own state is what shows. Without one, its group's value says whether it is on. */
function isTicked(engine: Engine, form: Handle, widget: Handle): boolean {
  const { call } = engine;
  const state = entry(engine, widget, "AS");
  if (state) return state !== "Off";
  const value = engine.text((at, size) =>
    call.EPDFAnnot_GetFormFieldRawValue(form, widget, at, size),
  );
  const own = engine.text((at, size) => call.EPDFAnnot_GetButtonExportValue(widget, at, size));
  return own ? own === value : value !== "" && value !== "Off";
}

function fieldName(engine: Engine, form: Handle, widget: Handle): string {
  const { call } = engine;
  return oneLine(
    engine.text((at, size) => call.FPDFAnnot_GetFormFieldAlternateName(form, widget, at, size)) ||
      engine.text((at, size) => call.FPDFAnnot_GetFormFieldName(form, widget, at, size)) ||
      entry(engine, widget, "T"),
  );
}

/** The words of the drawing that the file keeps for an annotation. */
function appearanceText(engine: Engine, annotation: Handle): string {
  const { call } = engine;
  if (!call.FPDFAnnot_HasKey(annotation, "AP")) return "";
  const document = call.EPDFAnnot_ExportAppearanceAsDocument(annotation);
  const handle = document && call.FPDF_LoadPage(document, 0);
  try {
    if (!handle) return "";
    const page = pageOf(engine, handle);
    return layOut(sortByVisibility(page, readDrawing(page)).shown, [], []);
  } finally {
    call.FPDF_ClosePage(handle);
    call.FPDF_CloseDocument(document);
  }
}

/** A mark over several lines has four corners for each. */
function markedBoxes(engine: Engine, annotation: Handle, whole: Box): Box[] {
  const { call } = engine;
  const lines = listOf(call.FPDFAnnot_CountAttachmentPoints(annotation), (index) => {
    const numbers = engine.floats(8, (at) =>
      call.FPDFAnnot_GetAttachmentPoints(annotation, index, at),
    );
    return around([0, 2, 4, 6].map((at) => ({ x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0 })));
  });
  return lines.length > 0 ? lines : [whole];
}

function entry(engine: Engine, annotation: Handle, key: string): string {
  return engine.text((at, size) => engine.call.FPDFAnnot_GetStringValue(annotation, key, at, size));
}
