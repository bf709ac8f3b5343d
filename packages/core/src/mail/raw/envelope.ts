/** One value of ASN.1's basic encoding: a run of bytes, or a list of other values. */
type Value = { tag: number; content: Uint8Array; children: Value[]; end: number };

const SIGNED_DATA = "2a864886f70d010702";
const CONSTRUCTED = 0x20;
const INDEFINITE = 0x80;
const MAX_DEPTH = 40;
const MAX_VALUES = 200_000;

/**
 * The content of a signed PKCS #7 envelope (RFC 5652 5.1), or what it is if it has none to give.
 * The signature is not checked.
 */
export function openEnvelope(
  bytes: Uint8Array,
): Uint8Array | "encrypted" | "signature" | "damaged" {
  const [type, wrapper] = parse(bytes)?.children ?? [];
  if (!type || !wrapper) return "damaged";
  if (Buffer.from(type.content).toString("hex") !== SIGNED_DATA) return "encrypted";
  const [_version, _digests, signed] = wrapper.children[0]?.children ?? [];
  const content = signed?.children[1];
  return content ? Buffer.concat(pieces(content)) : "signature";
}

/** A program that signs as it writes gives the content in pieces. */
function pieces({ tag, content, children }: Value): Uint8Array[] {
  return tag & CONSTRUCTED ? children.flatMap(pieces) : [content];
}

function parse(bytes: Uint8Array): Value | undefined {
  let count = 0;
  function valueAt(at: number, depth: number): Value | undefined {
    const [tag, size] = [bytes[at], bytes[at + 1]];
    if (tag === undefined || size === undefined) return undefined;
    if (depth > MAX_DEPTH || ++count > MAX_VALUES) return undefined;
    const digits = bytes.subarray(at + 2, at + 2 + Math.max(0, size - INDEFINITE));
    const start = at + 2 + digits.length;
    const length = size < INDEFINITE ? size : digits.reduce((sum, digit) => sum * 256 + digit, 0);
    if (start + length > bytes.length) return undefined;

    const children: Value[] = [];
    let next = start;
    const isOpen = (): boolean => (size === INDEFINITE ? bytes[next] !== 0 : next < start + length);
    while (tag & CONSTRUCTED && isOpen()) {
      const child = valueAt(next, depth + 1);
      if (!child) return undefined;
      children.push(child);
      next = child.end;
    }
    const end = size === INDEFINITE ? next + 2 : start + length;
    return { tag, content: bytes.subarray(start, start + length), children, end };
  }
  return valueAt(0, 0);
}
