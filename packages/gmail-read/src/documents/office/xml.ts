import { isUtf8 } from "node:buffer";
import { decodeText } from "@triptych-mcp/core/mail";
import { Parser } from "htmlparser2";
import { UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { charsetInXml } from "../plain.ts";
import { REASONS } from "../reasons.ts";

/** Names have no prefix, since each program that writes these files picks its own. */
export type Element = {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  /** The text before its first child, and that between its end and the next element. */
  text: string;
  tail: string;
};

/** Sees each element as it closes, and returns true to have it dropped from the tree. */
export type Consumer = (element: Element, parent: Element) => boolean;

const CHUNK_BYTES = 64 * 1024;

/**
 * Returns the root element, unless `isEnough` stops it early. The parser knows no DTDs, so no
 * entity is expanded or fetched.
 */
export function parseXml(bytes: Uint8Array, consume?: Consumer, isEnough?: () => boolean): Element {
  const top = createElement("", {});
  const open = [top];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > LIMITS.xmlDepth) throw new UnreadableError(REASONS.tooDeep);
        open.push(createElement(name, attributes));
      },
      ontext(text) {
        const parent = open.at(-1) ?? top;
        const previous = parent.children.at(-1);
        if (previous) previous.tail += text;
        else parent.text += text;
      },
      onclosetag() {
        const element = open.pop();
        const parent = open.at(-1);
        if (element && parent && !consume?.(element, parent)) parent.children.push(element);
      },
    },
    { xmlMode: true },
  );
  const utf8 = isUtf8(bytes) ? bytes : Buffer.from(decodeText(bytes, charsetInXml(bytes)));
  const decoder = new TextDecoder();
  for (let at = 0; at < utf8.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(utf8.subarray(at, at + CHUNK_BYTES), { stream: true }));
    if (isEnough?.()) return top;
  }
  // Ending the parser would close open elements, and a part that was cut short would pass as whole.
  const [root] = top.children;
  if (!root) throw new UnreadableError(REASONS.damaged);
  return root;
}

function createElement(name: string, prefixed: Record<string, string>): Element {
  const attributes: Record<string, string> = {};
  for (const key in prefixed) {
    // A slide has both an `id` and an `r:id`, and the second is the one that leads somewhere.
    if (key.includes(":") || !(key in attributes)) attributes[localName(key)] = prefixed[key] ?? "";
  }
  return { name: localName(name), attributes, children: [], text: "", tail: "" };
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((element) => element.name === name);
}

export function children(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((element) => element.name === name) ?? [];
}

/** Every element of that name below the parent, except those inside one another. */
export function descendants(parent: Element | undefined, name: string): Element[] {
  return (
    parent?.children.flatMap((each) => (each.name === name ? each : descendants(each, name))) ?? []
  );
}

/** Word keeps each setting in the `val` of a child element. */
export function setting(parent: Element | undefined, name: string): string | undefined {
  return child(parent, name)?.attributes.val;
}

/** A switch is on when it is there, unless it says otherwise. */
export function isOn(element: Element | undefined): boolean {
  return element !== undefined && isTrue(element.attributes.val ?? "true");
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}
