import { UnreadableError } from "../content.ts";
import { REASONS } from "../reasons.ts";

export type Field = { bytes: Buffer; isUnicode: boolean };

const GUID_BYTES = 16;
const FIRST_NAMED_ID = 0x8000;
const MULTIPLE = 0x1000;
const TYPE = { object: 0x0d, string: 0x1e, unicode: 0x1f, guid: 0x48, binary: 0x102 };
const VARIABLE_TYPES = [TYPE.object, TYPE.string, TYPE.unicode, TYPE.binary];
/** Doubles, currency, 64-bit integers and two kinds of time. */
const EIGHT_BYTE_TYPES = [0x05, 0x06, 0x07, 0x14, 0x40];

/** Reads little-endian data from front to back, and never past its end. */
export class Cursor {
  #rest: Buffer;

  constructor(bytes: Uint8Array) {
    this.#rest = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get remaining(): number {
    return this.#rest.length;
  }

  take(length: number): Buffer {
    if (length > this.#rest.length) throw new UnreadableError(REASONS.damaged);
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  uint32(): number {
    return this.take(4).readUInt32LE();
  }

  /** A length, then as many bytes, padded to a multiple of four. */
  counted(): Buffer {
    const taken = this.take(this.uint32());
    this.take(Math.min(-taken.length & 3, this.remaining));
    return taken;
  }
}

/** A list of MAPI properties (MS-OXTNEF 2.1.3.4), by id. Of several values, the last is kept. */
export function readProperties(bytes: Uint8Array): Map<number, Field> {
  const properties = new Map<number, Field>();
  const cursor = new Cursor(bytes);
  for (let left = cursor.uint32(); left > 0; left--) {
    const tag = cursor.uint32();
    const [id, type] = [tag >>> 16, tag & 0xffff & ~MULTIPLE];
    if (id >= FIRST_NAMED_ID) {
      cursor.take(GUID_BYTES);
      const isNamedByText = cursor.uint32() === 1;
      if (isNamedByText) cursor.counted();
      else cursor.uint32();
    }
    const isVariable = VARIABLE_TYPES.includes(type);
    for (let values = isVariable || tag & MULTIPLE ? cursor.uint32() : 1; values > 0; values--) {
      const value = isVariable ? cursor.counted() : cursor.take(fixedSize(type));
      // An object, such as an attached message, begins with the id of its interface.
      const content = type === TYPE.object ? value.subarray(GUID_BYTES) : value;
      properties.set(id, { bytes: content, isUnicode: type === TYPE.unicode });
    }
  }
  return properties;
}

function fixedSize(type: number): number {
  if (type === TYPE.guid) return GUID_BYTES;
  return EIGHT_BYTE_TYPES.includes(type) ? 8 : 4;
}
