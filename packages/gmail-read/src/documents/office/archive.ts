import { posix } from "node:path";
import { type InnerFile, UnreadableError } from "../content.ts";
import { REASONS } from "../reasons.ts";
import { type Consumer, children, type Element, parseXml } from "./xml.ts";

/** `target` is a part's path, or the address of a link. */
export type Relationship = { type: string; target: string };

/** The XML parts of an Office or OpenDocument file. Pictures and other media stay packed. */
export class Archive {
  readonly #files = new Map<string, InnerFile>();
  readonly #parts = new Map<string, Buffer>();
  readonly #shared = new Map<string, Element>();

  static async open(files: InnerFile[]): Promise<Archive> {
    const archive = new Archive();
    for (const file of files) {
      const key = partKey(file.filename);
      archive.#files.set(key, file);
      if (!/\.(xml|rels)$/.test(key)) continue;
      const { buffer, byteOffset, byteLength } = await file.load();
      archive.#parts.set(key, Buffer.from(buffer, byteOffset, byteLength));
    }
    return archive;
  }

  has(path: string): boolean {
    return this.#parts.has(partKey(path));
  }

  /** A file of any kind, still packed. */
  file(path: string): InnerFile {
    const file = this.#files.get(partKey(path));
    if (!file) throw new UnreadableError(REASONS.damaged);
    return file;
  }

  part(path: string): Buffer {
    const part = this.#parts.get(partKey(path));
    if (!part) throw new UnreadableError(REASONS.damaged);
    return part;
  }

  xml(path: string, consume?: Consumer): Element {
    return parseXml(this.part(path), consume);
  }

  /** A part that many others use, parsed once. */
  sharedXml(path: string): Element {
    const root = this.#shared.get(path) ?? this.xml(path);
    this.#shared.set(path, root);
    return root;
  }

  /** What a part refers to, by id. The empty path stands for the archive itself. */
  relationships(path: string): Map<string, Relationship> {
    const folder = posix.dirname(path);
    const list = posix.join(folder, "_rels", `${posix.basename(path)}.rels`);
    const entries = this.has(list) ? children(this.xml(list), "Relationship") : [];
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
