import { randomInt } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { Failure, invalidInput } from "../base/failure.ts";
import { escapeHtml } from "../mail/compose/escape-html.ts";

/** Where Google sends the browser after the consent page. */
export interface RedirectReceiver {
  uri: string;
  /** The query that the browser arrived with. */
  arrival: Promise<URLSearchParams>;
  /** Tells the person at the browser how it ended, if there is a page to say it on. */
  conclude(title: string, detail: string): Promise<void>;
}

/** The authorization code, once the redirect is known to answer our own request. */
export function codeFrom(query: URLSearchParams, state: string, retry: string): string {
  if (query.get("state") !== state) {
    throw invalidInput(
      `The redirect's state does not match, so it belongs to another login. ${retry} Use only the newest page.`,
    );
  }
  const code = query.get("code");
  if (code) return code;
  throw query.get("error") === "access_denied"
    ? new Failure("declined", `Consent was denied on Google's page. ${retry}`)
    : new Failure(
        "forbidden",
        `Google ended the consent without a code. Check that the account may use this OAuth client. ${retry}`,
      );
}

export async function listenForRedirect(): Promise<RedirectReceiver> {
  const server = http.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  const uri = `http://127.0.0.1:${typeof address === "object" && address?.port}`;

  let browser: http.ServerResponse | undefined;
  const arrival = new Promise<URLSearchParams>((resolve) => {
    server.on("request", (request, response) => {
      const query = URL.parse(request.url ?? "", uri)?.searchParams;
      // Browsers also ask for an icon, and anything local may knock on an open port.
      if (browser || !query || !isRedirect(query)) return void response.writeHead(404).end();
      browser = response;
      resolve(query);
    });
  });

  async function conclude(title: string, detail: string): Promise<void> {
    server.close();
    if (!browser || browser.destroyed) return;
    browser.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
      "cache-control": "no-store",
      connection: "close",
    });
    await once(browser.end(closingPage(title, detail)), "close");
  }
  return { uri, arrival, conclude };
}

/** For a host with no browser: nothing listens, and the person copies the address bar instead. */
export function readPastedRedirect(): RedirectReceiver {
  const arrival = firstLine().then((line) => {
    const query = new URLSearchParams(line.replace(/^[^?]*\?/, "").replace(/["'>]$|#.*/, ""));
    if (isRedirect(query)) return query;
    throw invalidInput(
      "That is not the redirected URL. Run login again and paste the whole address, which starts with http://127.0.0.1.",
    );
  });
  arrival.catch(() => {});
  return {
    uri: `http://127.0.0.1:${randomInt(49_152, 65_536)}`,
    arrival,
    conclude: async () => {},
  };
}

function isRedirect(query: URLSearchParams): boolean {
  return query.has("code") || query.has("error");
}

async function firstLine(): Promise<string> {
  const { createInterface } = await import("node:readline");
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim()) return line.trim();
  }
  return "";
}

function closingPage(title: string, detail: string): string {
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<body style="font: 1.1rem/1.5 system-ui, sans-serif; max-width: 34rem; margin: 20vh auto; padding: 0 1rem">
<h1 style="font-size: 1.6rem">${escapeHtml(title)}</h1>
<p>${escapeHtml(detail)}</p>
<p>You can close this tab.</p>
`;
}
