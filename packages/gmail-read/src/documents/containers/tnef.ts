import { decompressRTF } from "@kenjiuno/decompressrtf";
import { decodeText } from "@triptych-mcp/core/mail";
import {
  type DocumentText,
  type InnerFile,
  type Job,
  type ReadEmbedded,
  UnreadableError,
} from "../content.ts";
import { labelledLines } from "../labelled-lines.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";
import { charsetOfCodePage } from "./code-pages.ts";
import { readRtf } from "./rtf.ts";
import { Cursor, type Field, readProperties } from "./tnef-properties.ts";
import { unpackedFile } from "./unpacked-file.ts";

/** The records of MS-OXTNEF 2.1.3.3, and the MAPI properties that supersede them. */
const RECORD = {
  subject: 0x8004,
  body: 0x800c,
  data: 0x800f,
  title: 0x8010,
  nextFile: 0x9002,
  messageProperties: 0x9003,
  fileProperties: 0x9005,
  codePage: 0x9007,
};
const PROPERTY = {
  subject: 0x0037,
  body: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  displayName: 0x3001,
  data: 0x3701,
  longName: 0x3707,
  internetCodePage: 0x3fde,
};

/** It unpacks to at most eight times as much, as an array of numbers. */
const MAX_PACKED_RTF_BYTES = 1_000_000;

const UNREAD_BODY: DocumentText = {
  text: "",
  warnings: [
    "This file's copy of the message's text is damaged or too large. get_message gives the plain copy.",
  ],
};

type Item = { records: Map<number, Field>; properties: Map<number, Field> };

/** Outlook's winmail.dat: a message's text and its files. */
export async function readTnef(
  bytes: Uint8Array,
  _job: Job,
  readEmbedded: ReadEmbedded,
): Promise<DocumentText> {
  const { message, attached } = readItems(bytes);
  const charset = charsetOf(message.records.get(RECORD.codePage));
  const text = (field: Field | undefined): string =>
    (field?.isUnicode
      ? field.bytes.toString("utf16le")
      : decodeText(field?.bytes ?? Buffer.alloc(0), charset)
    ).replaceAll("\0", "");

  const files = attached.flatMap(({ records, properties }, index): InnerFile[] => {
    const data = properties.get(PROPERTY.data) ?? records.get(RECORD.data);
    const name =
      text(properties.get(PROPERTY.longName)) ||
      text(records.get(RECORD.title)) ||
      text(properties.get(PROPERTY.displayName));
    return data ? [unpackedFile(name || `attachment-${index + 1}`, data.bytes)] : [];
  });

  const { records, properties } = message;
  const html = properties.get(PROPERTY.html);
  const rtf = properties.get(PROPERTY.rtf);
  const plain = text(properties.get(PROPERTY.body) ?? records.get(RECORD.body));
  let body: DocumentText = { text: plain, warnings: [] };
  if (html) {
    body = await readEmbedded({
      bytes: html.isUnicode ? Buffer.from(text(html)) : html.bytes,
      filename: "",
      mimeType: "text/html",
      declaredCharset: charsetOf(properties.get(PROPERTY.internetCodePage)) ?? charset,
    });
  } else if (rtf) {
    const shown = await readRtfBody(rtf.bytes, readEmbedded);
    if (shown !== UNREAD_BODY || !plain) body = shown;
  }
  const subject = text(properties.get(PROPERTY.subject) ?? records.get(RECORD.subject));
  return {
    text: [...labelledLines([["Subject", subject]]), body.text].filter(Boolean).join("\n\n"),
    warnings: body.warnings,
    files,
  };
}

function readItems(bytes: Uint8Array): { message: Item; attached: Item[] } {
  const newItem = (): Item => ({ records: new Map(), properties: new Map() });
  const message = newItem();
  const attached: Item[] = [];
  const cursor = new Cursor(bytes);
  cursor.take(6);
  // Some writers leave a line break after the last record.
  while (cursor.remaining > 2) {
    const isOfMessage = cursor.take(1)[0] === 1;
    const id = cursor.uint32() & 0xffff;
    const data = cursor.take(cursor.uint32());
    const checksum = cursor.take(2).readUInt16LE();
    // Old writers get the sum wrong on some records, though not on a file's bytes.
    if (id === RECORD.data && data.reduce((sum, byte) => (sum + byte) & 0xffff, 0) !== checksum) {
      throw new UnreadableError(REASONS.damaged);
    }
    if (id === RECORD.nextFile && attached.push(newItem()) > LIMITS.innerFiles) {
      throw new UnreadableError(REASONS.tooManyFiles);
    }
    const item = isOfMessage ? message : attached.at(-1);
    if (!item) throw new UnreadableError(REASONS.damaged);
    if (id === RECORD.messageProperties || id === RECORD.fileProperties) {
      item.properties = readProperties(data);
    } else item.records.set(id, { bytes: data, isUnicode: false });
  }
  return { message, attached };
}

function charsetOf(codePage: Field | undefined): string | undefined {
  const number = codePage?.bytes.readUInt32LE();
  return number ? charsetOfCodePage(number) : undefined;
}

/** A body that cannot be read must not cost the files beside it. */
async function readRtfBody(packed: Buffer, readEmbedded: ReadEmbedded): Promise<DocumentText> {
  try {
    // The header counts the bytes after its first four, and the library trusts it (MS-OXRTFCP).
    const isSound = packed.readUInt32LE() + 4 <= packed.length;
    if (!isSound || packed.length > MAX_PACKED_RTF_BYTES) return UNREAD_BODY;
    return await readRtf(Buffer.from(decompressRTF([...packed])), readEmbedded);
  } catch {
    return UNREAD_BODY;
  }
}
