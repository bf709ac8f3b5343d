import { countAttribute, type Element, isElement, type Node } from "./tree.ts";

function tick(isTicked: boolean): string {
  return isTicked ? "[x]" : "[ ]";
}

function inputText({ attributes }: Element): string {
  const type = attributes.get("type")?.toLowerCase() ?? "text";
  const value = attributes.get("value") ?? "";
  if (type === "checkbox" || type === "radio") return tick(attributes.has("checked"));
  if (/^(?:hidden|password|file|range|color|image)$/.test(type)) return "";
  const placeholder = attributes.get("placeholder");
  return value || (placeholder ? `[placeholder: ${placeholder}]` : "");
}

function optionText({ attributes, children }: Element): string {
  return attributes.get("label") || children.filter((child) => !isElement(child)).join("");
}

function selectText(select: Element): string {
  const options = select.children
    .filter(isElement)
    .flatMap((child) => (child.name === "optgroup" ? child.children.filter(isElement) : child))
    .filter(({ name }) => name === "option");
  const isSelected = ({ attributes }: Element): boolean => attributes.has("selected");
  if (select.attributes.has("multiple") || (countAttribute(select, "size") ?? 1) > 1) {
    return options
      .filter(({ attributes }) => !attributes.has("hidden"))
      .map((option) => `${tick(isSelected(option))} ${optionText(option)}`)
      .join(" ");
  }
  const shown =
    options.findLast(isSelected) ?? options.find(({ attributes }) => !attributes.has("disabled"));
  return shown ? optionText(shown) : "";
}

/** An element's contents, where a form's control holds the text that it shows. */
export function shownChildren(element: Element): Node[] {
  if (element.name === "input") return [inputText(element)];
  return element.name === "select" ? [selectText(element)] : element.children;
}
