import { randomUUID } from "node:crypto";
import type { EarlierSession } from "./earlier.ts";

const MAX_SESSIONS = 64;

export interface HttpSession {
  client: EarlierSession;
  openRequests: number;
}

/** The clients of earlier revisions, least recently heard from first. */
export class HttpSessions {
  readonly #byId = new Map<string, HttpSession>();

  find(id: string): HttpSession | undefined {
    const session = this.#byId.get(id);
    if (session && this.#byId.delete(id)) this.#byId.set(id, session);
    return session;
  }

  /** The new session's id, or undefined if all the room is taken by clients still connected. */
  add(client: EarlierSession): string | undefined {
    if (this.#byId.size >= MAX_SESSIONS) {
      // Many clients leave without ending their session.
      const [idle] = [...this.#byId].find(([, { openRequests }]) => openRequests === 0) ?? [];
      if (!idle) return undefined;
      this.end(idle);
    }
    const id = randomUUID();
    this.#byId.set(id, { client, openRequests: 0 });
    return id;
  }

  end(id: string): void {
    this.#byId.get(id)?.client.close();
    this.#byId.delete(id);
  }
}
