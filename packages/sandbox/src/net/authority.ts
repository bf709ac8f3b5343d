import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { generate } from "selfsigned";

export type Identity = { key: string; cert: string };
type Authority = { caPem: string; issue(hosts: string[]): Promise<Identity> };

/** A throw-away certificate authority. Its key never leaves memory. */
export async function createAuthority(): Promise<Authority> {
  const common = {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(Date.now() - 3_600_000),
  } as const;
  const ca = await generate([{ name: "commonName", value: `Triptych sandbox ${randomUUID()}` }], {
    ...common,
    extensions: [
      { name: "basicConstraints", cA: true, critical: true },
      { name: "keyUsage", keyCertSign: true, critical: true },
    ],
  });

  return {
    caPem: ca.cert,
    async issue(hosts): Promise<Identity> {
      const leaf = await generate([{ name: "commonName", value: hosts[0] }], {
        ...common,
        ca: { key: ca.private, cert: ca.cert },
        extensions: [
          { name: "keyUsage", digitalSignature: true, critical: true },
          { name: "extKeyUsage", serverAuth: true },
          {
            name: "subjectAltName",
            altNames: hosts.map((host) =>
              isIP(host) ? { type: 7, ip: host } : { type: 2, value: host },
            ),
          },
        ],
      });
      return { key: leaf.private, cert: leaf.cert };
    },
  };
}
