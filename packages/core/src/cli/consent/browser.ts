import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  // Not "start": that goes through cmd.exe, which would read the URL's & as a new command.
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Tries to show the page. The URL is printed too, so a machine without a browser loses nothing. */
export function openBrowser(url: string): void {
  const [program = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
