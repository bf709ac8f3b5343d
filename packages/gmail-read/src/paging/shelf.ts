const KEEP_MS = 5 * 60_000;
const MAX_BYTES = 64_000_000;
/** About what the engine spends on a value beside its content. */
const BYTES_PER_VALUE = 48;

/** Gives what the page before left under `name`, if there is that and it `isUsable`, or loads it. */
export type Keep = <T>(
  name: string,
  load: () => Promise<T>,
  isUsable?: (value: T) => boolean,
) => Promise<T>;

interface Kept<T = unknown> {
  value: T;
  bytes?: number;
}

interface Entry {
  values: Map<string, Kept>;
  bytes: number;
  /** Later pages do not put this off, so nothing is shown that is older. */
  expiresAt: number;
  timer: NodeJS.Timeout;
}

/** What one call takes from the shelf, and loads besides. */
interface Loan {
  isFromShelf: boolean;
  keep: Keep;
  /** Shelves what this call has used, for the next page. */
  giveBack(): void;
}

/** Where the unsent rest of paged results waits. Whatever it lacks is fetched again. */
export class Shelf {
  /** The longest unused comes first. */
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;
  #grant: unknown;

  /** Mail that was read under one credential is never shown under another. */
  serve(grant: unknown): void {
    if (grant === this.#grant) return;
    this.#grant = grant;
    for (const key of this.#entries.keys()) this.#remove(key);
  }

  /** A first page is always read afresh. */
  borrow(key: string, isFirstPage: boolean): Loan {
    const grant = this.#grant;
    const found = this.#remove(key);
    const entry = !isFirstPage && found && found.expiresAt > Date.now() ? found : undefined;
    const expiresAt = entry?.expiresAt ?? Date.now() + KEEP_MS;
    const used = new Map<string, Kept>();
    return {
      isFromShelf: entry !== undefined,
      async keep<T>(name: string, load: () => Promise<T>, isUsable?: (value: T) => boolean) {
        // Within one result, a name always stands for the same loader, and so for one type.
        const known = (used.get(name) ?? entry?.values.get(name)) as Kept<T> | undefined;
        const kept = known && isUsable?.(known.value) !== false ? known : { value: await load() };
        used.set(name, kept);
        return kept.value;
      },
      giveBack: () => {
        if (grant === this.#grant) this.#put(key, used, expiresAt);
      },
    };
  }

  #put(key: string, values: Map<string, Kept>, expiresAt: number): void {
    this.#remove(key);
    let bytes = BYTES_PER_VALUE + weigh(key);
    for (const kept of values.values()) {
      kept.bytes ??= weigh(kept.value);
      bytes += kept.bytes;
    }
    if (bytes > MAX_BYTES) return;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes + bytes <= MAX_BYTES) break;
      this.#remove(oldest);
    }
    const timer = setTimeout(() => this.#remove(key), expiresAt - Date.now()).unref();
    this.#entries.set(key, { values, bytes, expiresAt, timer });
    this.#bytes += bytes;
  }

  #remove(key: string): Entry | undefined {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    this.#bytes -= entry?.bytes ?? 0;
    clearTimeout(entry?.timer);
    return entry;
  }
}

function weigh(root: unknown): number {
  let bytes = 0;
  // A set visits what is added to it meanwhile, and a shared object once.
  const objects = new Set<object>([[root]]);
  for (const object of objects) {
    for (const value of Object.values(object)) {
      bytes += BYTES_PER_VALUE;
      if (typeof value === "string")
        bytes += value.length * (/[\u0100-\uffff]/.test(value) ? 2 : 1);
      else if (value instanceof Uint8Array) bytes += value.buffer.byteLength;
      else if (typeof value === "object" && value !== null) objects.add(value);
    }
  }
  return bytes;
}
