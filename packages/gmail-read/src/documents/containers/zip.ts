import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { type InnerFile, UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";

/** Folders, and what macOS adds to each archive. */
const NOT_A_FILE = /\/$|^__MACOSX\/|(^|\/)\.DS_Store$/;

/** The files of a zip. All that are loaded count against one limit. */
export async function zipEntries(bytes: Uint8Array): Promise<InnerFile[]> {
  // Its own decoding refuses a whole archive over one name with "..", and nothing is written here.
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes), { decodeStrings: false });
  if (zip.entryCount > LIMITS.innerFiles) throw new UnreadableError(REASONS.tooManyFiles);
  let unpacked = 0;

  async function load(entry: yauzl.Entry): Promise<Uint8Array> {
    if (entry.isEncrypted()) throw new UnreadableError(REASONS.encrypted);
    if (!entry.canDecodeFileData()) throw new UnreadableError(REASONS.unknownPacking);
    // yauzl stops at the first byte past the declared size, so a false size gains nothing.
    unpacked += entry.uncompressedSize;
    if (unpacked > LIMITS.unpackedBytes) throw new UnreadableError(REASONS.unpacksTooLarge);
    const content = Buffer.allocUnsafe(entry.uncompressedSize);
    let filled = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      filled += chunk.copy(content, filled);
    }
    // One wrong byte can be one wrong digit of a total.
    if (crc32(content) !== entry.crc32) throw new UnreadableError(REASONS.damaged);
    return content;
  }

  const files: InnerFile[] = [];
  for await (const entry of zip.eachEntry()) {
    // No checksum covers a name, and a part under a garbled one would go missing unnoticed.
    const { fileName } = await zip.readLocalFileHeaderPromise(entry);
    if (!fileName.equals(entry.fileNameRaw)) throw new UnreadableError(REASONS.damaged);
    const filename = nameOf(entry);
    if (NOT_A_FILE.test(filename)) continue;
    files.push({ filename, mimeType: "", size: entry.uncompressedSize, load: () => load(entry) });
  }
  return files;
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  // macOS writes UTF-8 and does not set the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}
