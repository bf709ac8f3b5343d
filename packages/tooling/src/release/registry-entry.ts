import { basename } from "node:path";
import { sha256Of } from "./files.ts";
import { PLACEHOLDER, repository } from "./repository.ts";
import type { Staged } from "./stage.ts";

const transport = { type: "stdio" };

/** The MCP registry's `server.json`, which offers the npm package and the bundle at `bundle`. */
export function registryEntryOf({ server, manifest }: Staged, bundle: string): object {
  const { name, mcpName, version, description } = manifest;
  const home = repository();
  const downloads = `${(home ?? PLACEHOLDER).url}/releases/download/${server}-v${version}`;
  return {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: mcpName,
    title: `Triptych ${server}`,
    description,
    version,
    repository: home && { url: home.url, source: "github", subfolder: `packages/${server}` },
    packages: [
      {
        registryType: "npm",
        identifier: name,
        version,
        transport,
        packageArguments: [
          { type: "positional", value: "--login-on-demand" },
          { type: "named", name: "--account", default: "default", isRequired: true },
          {
            type: "named",
            name: "--client-file",
            description: "The JSON of a Desktop app OAuth client, from Google's Cloud console.",
            format: "filepath",
            isRequired: true,
          },
        ],
      },
      {
        registryType: "mcpb",
        identifier: `${downloads}/${basename(bundle)}`,
        version,
        fileSha256: sha256Of(bundle),
        transport,
      },
    ],
  };
}
