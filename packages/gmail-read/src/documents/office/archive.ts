import { posix } from "node:path";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { UnreadableError } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { REASONS } from "../reasons.ts";
import { type Consumer, children, type Element, parseXml } from "./xml.ts";

/** `target` is a part's path, or the address of a link. */
export type Relationship = { type: string; target: string };

/** The XML parts of an Office file (ECMA-376, part 2). Pictures and other media stay packed. */
export class Archive {
  readonly #parts = new Map<string, Uint8Array>();

  static async open(bytes: Uint8Array): Promise<Archive> {
    const zip = await yauzl.fromBufferPromise(Buffer.from(bytes));
    const archive = new Archive();
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new UnreadableError(REASONS.encrypted);
      // No checksum covers a name, and a part under a garbled one would go missing unnoticed.
      const { fileName } = await zip.readLocalFileHeaderPromise(entry);
      if (!fileName.equals(entry.fileNameRaw)) throw new UnreadableError(REASONS.damaged);
      if (!/\.(xml|rels)$/i.test(entry.fileName)) continue;
      // yauzl stops at the first byte past the declared size, so a false size gains nothing.
      unpacked += entry.uncompressedSize;
      if (unpacked > LIMITS.unpackedBytes) throw new UnreadableError(REASONS.unpacksTooLarge);
      const part = Buffer.allocUnsafe(entry.uncompressedSize);
      let filled = 0;
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        filled += chunk.copy(part, filled);
      }
      // One wrong byte can be one wrong digit of a total.
      if (crc32(part) !== entry.crc32) throw new UnreadableError(REASONS.damaged);
      archive.#parts.set(partKey(entry.fileName), part);
    }
    return archive;
  }

  #has(path: string): boolean {
    return this.#parts.has(partKey(path));
  }

  xml(path: string, consume?: Consumer): Element {
    const part = this.#parts.get(partKey(path));
    if (!part) throw new UnreadableError(REASONS.damaged);
    return parseXml(part, consume);
  }

  /** What a part refers to, by id. The empty path stands for the archive itself. */
  relationships(path: string): Map<string, Relationship> {
    const folder = posix.dirname(path);
    const list = posix.join(folder, "_rels", `${posix.basename(path)}.rels`);
    const entries = this.#has(list) ? children(this.xml(list), "Relationship") : [];
    return new Map(
      entries.map(({ attributes: { Id = "", Type = "", Target = "", TargetMode } }) => {
        const target = TargetMode === "External" ? Target : posix.resolve("/", folder, Target);
        return [Id, { type: posix.basename(Type), target }];
      }),
    );
  }

  /** The path of the first part of that type which a part refers to. */
  related(path: string, type: string): string | undefined {
    return [...this.relationships(path).values()].find((each) => each.type === type)?.target;
  }

  relatedXml(path: string, type: string, consume?: Consumer): Element | undefined {
    const target = this.related(path, type);
    return target ? this.xml(target, consume) : undefined;
  }
}

function partKey(path: string): string {
  return path.replace(/^\//, "").toLowerCase();
}
