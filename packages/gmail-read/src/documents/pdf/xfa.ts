import { child, children, type Element, parseXml } from "../office/xml.ts";
import { type Engine, type Handle, listOf } from "./engine.ts";

export type XfaValue = { label: string; value: string };

/** The values of an XFA form, which keeps them as XML apart from its pages. None if it is damaged. */
export function readXfa(engine: Engine, document: Handle): XfaValue[] | undefined {
  const { call } = engine;
  const packets = listOf(call.FPDF_GetXFAPacketCount(document), (index) =>
    engine.bytes((to, size) => {
      const [needed = 0] = engine.integers(1, (at) =>
        call.FPDF_GetXFAPacketContent(document, index, to, size, at),
      );
      return needed;
    }),
  );
  try {
    return valuesOf(
      parseXml(Buffer.concat([Buffer.from("<all>"), ...packets, Buffer.from("</all>")])),
    );
  } catch {
    return undefined;
  }
}

function valuesOf(root: Element): XfaValue[] {
  const all = descendants(root);
  const template = all.find(({ name }) => name === "template");
  const fields = new Map<string, Element[]>();
  for (const field of template ? descendants(template) : []) {
    const { name } = field.attributes;
    if (name && (field.name === "field" || field.name === "exclGroup")) {
      const namesakes = fields.get(name) ?? [];
      namesakes.push(field);
      fields.set(name, namesakes);
    }
  }
  const datasets = all.find(({ name }) => name === "datasets");
  return (child(datasets, "data")?.children ?? []).flatMap((node) => valuesIn(node, [], fields));
}

function valuesIn(node: Element, path: string[], fields: Map<string, Element[]>): XfaValue[] {
  const isRichText = child(node, "body") !== undefined && fields.has(node.name);
  if (node.children.length > 0 && !isRichText) {
    return node.children.flatMap((inner) => valuesIn(inner, [...path, node.name], fields));
  }
  const saved = textIn(node);
  // Fields of one name in two parts of the form may have different captions.
  const [only, other] = fields.get(node.name) ?? [];
  const field = other ? undefined : only;
  const isPicture = child(child(field, "ui"), "imageEdit") !== undefined;
  const isHidden = ["hidden", "invisible"].includes(field?.attributes.presence ?? "");
  if (!saved || isPicture || isHidden) return [];
  const label = textIn(child(field, "caption")) || [...path.slice(1), node.name].join(".");
  return [{ label: label.replace(/\s*:$/, ""), value: shownFor(saved, field) }];
}

/** A list keeps what it shows apart from what it saves, and so does a group of buttons. */
function shownFor(saved: string, field: Element | undefined): string {
  const saves = (items: Element | undefined): string[] => items?.children.map(textIn) ?? [];
  const button = children(field, "field").find((each) => saves(child(each, "items"))[0] === saved);
  if (button) return textIn(child(button, "caption")) || saved;
  const lists = children(field, "items");
  if (child(child(field, "ui"), "checkButton")) {
    return saved === (saves(lists[0])[0] ?? "1") ? "[x]" : "[ ]";
  }
  const position = saves(lists.find(({ attributes }) => attributes.save === "1")).indexOf(saved);
  return saves(lists.find(({ attributes }) => attributes.save !== "1"))[position] ?? saved;
}

function descendants(element: Element, found: Element[] = []): Element[] {
  found.push(element);
  for (const inner of element.children) descendants(inner, found);
  return found;
}

function textIn(element: Element | undefined): string {
  const texts = element ? descendants(element).map(({ text }) => text) : [];
  return texts.join(" ").replace(/\s+/g, " ").trim();
}
