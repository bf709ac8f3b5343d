// Shell scripts that play the programs a server starts: a browser, a keychain, a vault's command.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "./commands.ts";
import type { Rig } from "./rig.ts";

const POLL_MS = 25;
const PATIENCE_MS = 30_000;

export interface StandIn {
  path: string;
  /** Makes a server find it ahead of any real program of that name. */
  env: Environment;
  /** The arguments of each run so far. */
  runs(): string[];
  /** Changes what it does, and leaves the program's own file as it is. */
  does(script: string): void;
}

export function standIn({ home }: Pick<Rig, "home">, name: string, script = ""): StandIn {
  const folder = join(home, "stand ins");
  const path = join(folder, name);
  const log = `${path}.runs`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, '#!/bin/sh\nprintf "%s\\n" "$*" >>"$0.runs"\n. "$0.does"\n', { mode: 0o700 });
  const does = (text: string): void => writeFileSync(`${path}.does`, text);
  does(script);
  return {
    path,
    env: { PATH: `${folder}:/usr/bin:/bin` },
    runs: () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []),
    does,
  };
}

type Choice = Parameters<Rig["sandbox"]["oauth"]["consent"]>[1];

export interface Browser extends Pick<StandIn, "env"> {
  pages(): string[];
  /** Waits for the next consent page, answers it, and gives the page that the person ends on. */
  answer(choice?: Choice): Promise<string>;
}

export function standInBrowser(rig: Rig): Browser {
  const { env, runs } = standIn(rig, process.platform === "darwin" ? "open" : "xdg-open");
  let answered = 0;
  async function answer(choice?: Choice): Promise<string> {
    for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
      const url = runs()[answered];
      if (url) {
        answered++;
        return (await fetch(rig.sandbox.oauth.consent(url, choice))).text();
      }
      await sleep(POLL_MS);
    }
    throw new Error("No consent page was opened.");
  }
  return { env, pages: runs, answer };
}
