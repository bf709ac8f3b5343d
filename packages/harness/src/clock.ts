import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "@triptych-mcp/sandbox";

export const MOVED_CLOCK = fileURLToPath(new URL("./moved-clock.cjs", import.meta.url));

/** Moves what servers read as the time, whether they are running or start later. No timer fires. */
export class MovableClock {
  readonly #folder = mkdtempSync(join(tmpdir(), "triptych-clock-"));
  readonly file = join(this.#folder, "offsets");
  readonly #google: Sandbox["clock"];
  #wall = 0;
  #monotonic = 0;

  constructor(google: Sandbox["clock"]) {
    this.#google = google;
    this.#write("w");
  }

  /** Time passes, for the servers and the sandbox alike. */
  advance(milliseconds: number): void {
    this.#google.advance(milliseconds);
    this.#monotonic += Math.ceil(milliseconds);
    this.shiftWall(milliseconds);
  }

  /** Someone sets the servers' date forward or back. Shifts add up. */
  shiftWall(milliseconds: number): void {
    this.#wall += Math.ceil(milliseconds);
    // In place, so that a server never finds the file empty.
    this.#write("r+");
  }

  close(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #write(flag: string): void {
    writeFileSync(this.file, Float64Array.of(this.#wall, this.#monotonic), { flag });
  }
}
