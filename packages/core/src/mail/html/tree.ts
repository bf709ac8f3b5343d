export interface Element {
  name: string;
  attributes: ReadonlyMap<string, string>;
  parent: Element | undefined;
  children: Node[];
  /** The element before it in its parent. */
  previous: Element | undefined;
  /** Its place among its parent's elements, from 0. */
  position: number;
}

export type Node = Element | string;

export const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();

export function isElement(node: Node): node is Element {
  return typeof node !== "string";
}

export function addElement(
  parent: Element | undefined,
  name: string,
  attributes = NO_ATTRIBUTES,
): Element {
  const previous = parent?.children.findLast(isElement);
  const position = previous ? previous.position + 1 : 0;
  const element: Element = { name, attributes, parent, children: [], previous, position };
  parent?.children.push(element);
  return element;
}

/** Puts a node before an element that is the last child of its parent. */
export function addBefore(last: Element, node: Node): void {
  last.parent?.children.splice(-1, 0, node);
  if (!isElement(node)) return;
  node.parent = last.parent;
  node.previous = last.previous;
  node.position = last.position++;
  last.previous = node;
}

/** Stands in a walk for the end of the innermost open element. */
export const END = Symbol("end");

/** The nodes in document order. It does not recurse, since mail can nest deeper than the stack. */
export function* walk(
  root: Element,
  childrenOf = (element: Element): Node[] => element.children,
): Generator<Node | typeof END> {
  const pending: (Node | typeof END)[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    yield node;
    if (node === END || !isElement(node)) continue;
    pending.push(END);
    for (const child of childrenOf(node).toReversed()) pending.push(child);
  }
}

/** An attribute that holds a whole number. */
export function countAttribute({ attributes }: Element, name: string): number | undefined {
  const value = attributes.get(name)?.trim();
  return value && /^-?\d{1,9}$/.test(value) ? Number(value) : undefined;
}
