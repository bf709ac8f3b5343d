import { once } from "node:events";
import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { strike } from "./dispatcher.ts";
import { createHttpsServer, type ServerOptions } from "./https-server.ts";
import { toRecord } from "./record.ts";

type Proxy = { url: string; close(): Promise<void> };

/** A CONNECT proxy on loopback that ends every tunnel itself. It never dials out. */
export async function startProxy(options: ServerOptions & { hosts: string[] }): Promise<Proxy> {
  const google = createHttpsServer(options);
  const sockets = new Set<Duplex>();

  async function connect(incoming: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { url = "", headers } = incoming;
    const host = options.hosts.find((name) => url === `${name}:443`);
    if (host === undefined) return refuse(socket, 403);

    const arrival = { host, url, headers, body: head, method: "CONNECT" };
    const request = {
      ...toRecord({ ...arrival, inBatch: false, connectionId: 0 }),
      name: "connect",
    };
    const fault = options.faults.take(request);
    await fault?.onHit?.(request);
    const outcome = fault && (await strike(fault));
    if (typeof outcome === "object") return refuse(socket, outcome.status);
    if (outcome === "hang") {
      socket.resume().once("end", () => socket.destroy());
    } else if (!socket.destroyed) {
      socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      socket.unshift(head);
      if (outcome) socket.once("data", () => socket.destroy());
      else google.emit("connection", socket);
    }
  }

  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on("connect", connect);
  proxy.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
    socket.on("error", () => socket.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const address = proxy.address();
  if (address === null || typeof address === "string") throw new Error("The proxy has no port");

  return {
    url: `http://127.0.0.1:${address.port}`,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => proxy.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}

function refuse(socket: Duplex, status: number): void {
  const statusLine = `HTTP/1.1 ${status} ${STATUS_CODES[status]}`;
  socket.resume().end(`${statusLine}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n`);
}
