import { once } from "node:events";
import { connect, createServer } from "node:net";

const TLS_HANDSHAKE = 0x16;

export interface Relay {
  port: number;
  /** All that the sandbox has sent so far, as it went over the wire. */
  bytesServed(): number;
  close(): void;
}

/**
 * The sandbox is a CONNECT proxy, and a confined peer speaks TLS at once, so this opens the tunnel
 * for it. Triptych's own CONNECT passes through as it is, so that every server pays the same hop.
 */
export async function startRelay(proxyUrl: string): Promise<Relay> {
  const { hostname, port } = new URL(proxyUrl);
  let bytes = 0;
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
    near.once("data", (opening: Buffer) => {
      near.pause().unshift(opening);
      const join = (): void => {
        near.pipe(far).pipe(near);
        far.on("data", (chunk: Buffer) => {
          bytes += chunk.length;
        });
      };
      if (opening[0] !== TLS_HANDSHAKE) return join();
      // One certificate covers all of the sandbox's hosts, and it routes by the Host header.
      far.once("data", join).write("CONNECT gmail.googleapis.com:443 HTTP/1.1\r\nHost: x\r\n\r\n");
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const address = relay.address();
  if (address === null || typeof address === "string") throw new Error("The relay has no port");
  return { port: address.port, bytesServed: () => bytes, close: () => void relay.close() };
}
