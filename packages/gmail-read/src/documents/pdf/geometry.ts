/** In points, with y growing upwards. */
export type Box = { left: number; bottom: number; right: number; top: number };
export type Point = { x: number; y: number };
export type Matrix = { a: number; b: number; c: number; d: number; e: number; f: number };

export const IDENTITY = matrixOf([]);

export function matrixOf([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Matrix {
  return { a, b, c, d, e, f };
}

export function multiply(inner: Matrix, outer: Matrix): Matrix {
  const { x: e, y: f } = move({ x: inner.e, y: inner.f }, outer);
  return {
    a: inner.a * outer.a + inner.b * outer.c,
    b: inner.a * outer.b + inner.b * outer.d,
    c: inner.c * outer.a + inner.d * outer.c,
    d: inner.c * outer.b + inner.d * outer.d,
    e,
    f,
  };
}

/** Turns the page so that text at this angle runs from left to right. */
export function levelling(degrees: number): Matrix {
  if (degrees === 0) return IDENTITY;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return matrixOf([cos, -sin, sin, cos]);
}

export function move({ x, y }: Point, { a, b, c, d, e, f }: Matrix): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function moveBox(box: Box, matrix: Matrix): Box {
  if (matrix === IDENTITY) return box;
  const corners = [box.left, box.right].flatMap((x) =>
    [box.bottom, box.top].map((y) => ({ x, y })),
  );
  return around(corners.map((corner) => move(corner, matrix)));
}

/** From two opposite corners. */
export function boxOf([x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[]): Box {
  const [left, right] = x1 < x2 ? [x1, x2] : [x2, x1];
  return { left, right, bottom: Math.min(y1, y2), top: Math.max(y1, y2) };
}

export function around(points: Point[]): Box {
  return union(points.map(({ x, y }) => ({ left: x, right: x, bottom: y, top: y })));
}

export function union(boxes: Box[]): Box {
  const all = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
  for (const box of boxes) {
    all.left = Math.min(all.left, box.left);
    all.bottom = Math.min(all.bottom, box.bottom);
    all.right = Math.max(all.right, box.right);
    all.top = Math.max(all.top, box.top);
  }
  return all;
}

export function intersection(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    bottom: Math.max(one.bottom, other.bottom),
    right: Math.min(one.right, other.right),
    top: Math.min(one.top, other.top),
  };
}

export function grow(box: Box, x: number, y = x): Box {
  return { left: box.left - x, bottom: box.bottom - y, right: box.right + x, top: box.top + y };
}

export function width(box: Box): number {
  return Math.max(0, box.right - box.left);
}

export function height(box: Box): number {
  return Math.max(0, box.top - box.bottom);
}

export function area(box: Box): number {
  return width(box) * height(box);
}

export function centre(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.bottom + box.top) / 2 };
}

export function overlaps(one: Box, other: Box): boolean {
  const isAcross = one.left < other.right && other.left < one.right;
  return isAcross && one.bottom < other.top && other.bottom < one.top;
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;
}

export function encloses(outer: Box, inner: Box): boolean {
  const isAcross = outer.left <= inner.left && outer.right >= inner.right;
  return isAcross && outer.bottom <= inner.bottom && outer.top >= inner.top;
}

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

const BANDS = 128;

/** Things filed by their height on the page, so that finding what overlaps a box takes few steps. */
export class BoxIndex<Item extends { box: Box }> {
  readonly #bands = Array.from({ length: BANDS }, (): Item[] => []);
  readonly #page: Box;

  constructor(page: Box, items: Item[] = []) {
    this.#page = page;
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    for (const band of this.#bandsOf(item.box)) band.push(item);
  }

  some(box: Box, test: (item: Item) => boolean = () => true): boolean {
    const isMatch = (item: Item): boolean => overlaps(item.box, box) && test(item);
    return this.#bandsOf(box).some((band) => band.some(isMatch));
  }

  all(box: Box): Item[] {
    const bands = this.#bandsOf(box);
    return [...new Set(bands.flatMap((band) => band.filter((item) => overlaps(item.box, box))))];
  }

  #bandsOf({ bottom, top }: Box): Item[][] {
    const bandAt = (y: number): number => {
      const share = (y - this.#page.bottom) / height(this.#page);
      return Math.min(BANDS - 1, Math.max(0, Math.floor(share * BANDS)));
    };
    return this.#bands.slice(bandAt(bottom), bandAt(top) + 1);
  }
}
