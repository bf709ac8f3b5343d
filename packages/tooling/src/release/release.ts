import { rmSync } from "node:fs";
import { join } from "node:path";
import { SERVER_NAMES, type ServerName } from "@triptych-mcp/harness/commands";
import { ROOT } from "../root.ts";
import { packBundle } from "./bundle.ts";
import { writeJson } from "./files.ts";
import { npm } from "./npm.ts";
import { writePlugin } from "./plugin.ts";
import { registryEntryOf } from "./registry-entry.ts";
import { sbomOf } from "./sbom.ts";
import { stage } from "./stage.ts";

/** The paths of what is packed for one server. */
type Packed = Record<"tarball" | "bundle" | "registryEntry" | "sbom", string>;

export interface Release {
  servers: Map<ServerName, Packed>;
  plugin: string;
}

/** Replaces the folder with the packages of each built server, and the plugin. */
export function packRelease(folder = join(ROOT, "release")): Release {
  rmSync(folder, { recursive: true, force: true });
  const servers = new Map(SERVER_NAMES.map((server) => [server, packServer(server, folder)]));
  const plugin = join(folder, "triptych-plugin");
  writePlugin(plugin);
  return { servers, plugin };
}

function packServer(server: ServerName, folder: string): Packed {
  const staged = stage(server, join(folder, server));
  const name = npm(["pack", "--loglevel=error", "--pack-destination", folder], staged.folder);
  const tarball = join(folder, name.trim());
  const beside = (ending: string): string => tarball.replace(/tgz$/, ending);
  const packed = {
    tarball,
    bundle: beside("mcpb"),
    registryEntry: beside("server.json"),
    sbom: beside("cdx.json"),
  };
  packBundle(staged, packed.bundle);
  writeJson(packed.registryEntry, registryEntryOf(staged, packed.bundle));
  writeJson(packed.sbom, sbomOf(staged));
  rmSync(staged.folder, { recursive: true });
  return packed;
}
