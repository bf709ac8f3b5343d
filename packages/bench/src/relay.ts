import { once } from "node:events";
import { connect, createServer } from "node:net";

const TLS_HANDSHAKE = 0x16;

export interface Relay {
  port: number;
  close(): void;
}

/**
 * The sandbox is a CONNECT proxy, and a confined peer speaks TLS at once, so this opens the tunnel
 * for it. Triptych's own CONNECT passes through as it is, so that every server pays the same hop.
 */
export async function startRelay(proxyUrl: string): Promise<Relay> {
  const { hostname, port } = new URL(proxyUrl);
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
    near.once("data", (opening: Buffer) => {
      near.pause().unshift(opening);
      const join = (): void => void near.pipe(far).pipe(near);
      if (opening[0] !== TLS_HANDSHAKE) return join();
      // One certificate covers all of the sandbox's hosts, and it routes by the Host header.
      far.once("data", join).write("CONNECT gmail.googleapis.com:443 HTTP/1.1\r\nHost: x\r\n\r\n");
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const address = relay.address();
  if (address === null || typeof address === "string") throw new Error("The relay has no port");
  return { port: address.port, close: () => void relay.close() };
}
