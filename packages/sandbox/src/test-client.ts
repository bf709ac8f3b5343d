import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { connect } from "node:tls";
import type { Sandbox } from "./sandbox.ts";

type Options = { method?: string; headers?: Record<string, string>; body?: string | Buffer };

/** Asks the sandbox's proxy for a tunnel. */
export async function tunnel(
  sandbox: Sandbox,
  target: string,
): Promise<{ status: number; socket: Duplex }> {
  const asked = request(sandbox.env.HTTPS_PROXY, { method: "CONNECT", path: target }).end();
  const [response, socket] = await once(asked, "connect");
  return { status: response.statusCode, socket };
}

/** A bare HTTPS request through the sandbox, so that its tests owe nothing to core. */
export async function open(
  sandbox: Sandbox,
  url: string,
  { body, ...options }: Options = {},
): Promise<IncomingMessage> {
  const { host, pathname, search } = new URL(url);
  const { status, socket } = await tunnel(sandbox, `${host}:443`);
  if (status !== 200) throw new Error(`The proxy answered ${status}`);
  const ca = readFileSync(sandbox.env.NODE_EXTRA_CA_CERTS);
  return new Promise((resolve, reject) => {
    const createConnection = (): Duplex => connect({ socket, servername: host, ca });
    const target = { host, defaultPort: 443, path: pathname + search, createConnection };
    request({ method: body === undefined ? "GET" : "POST", ...options, ...target }, resolve)
      .on("error", reject)
      .end(body);
  });
}

/** Calls Gmail's REST API. The result is the reply's JSON, with its status beside it. */
export async function callGmail(
  sandbox: Sandbox,
  token: string,
  http: string,
  body?: object,
): Promise<{ status: number }> {
  const [method, path] = http.split(" ");
  const response = await open(sandbox, `https://gmail.googleapis.com/gmail/v1/users/me${path}`, {
    method,
    headers: { authorization: `Bearer ${token}` },
    body: body && JSON.stringify(body),
  });
  return { status: response.statusCode, ...JSON.parse((await text(response)) || "{}") };
}
