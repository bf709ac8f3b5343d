import { join } from "node:path";
import { filesIn, sha256Of } from "./files.ts";
import type { Library, Staged } from "./stage.ts";

/** A CycloneDX list of each file in the staged folder, and of each library with code in them. */
export function sbomOf({ folder, manifest, libraries }: Staged): object {
  // One version can be installed twice, with different peers.
  const distinct = new Map(libraries.map((library) => [purlOf(library), library]));
  const files = filesIn(folder).map((name) => ({
    type: "file",
    name,
    hashes: [{ alg: "SHA-256", content: sha256Of(join(folder, name)) }],
  }));
  return {
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    version: 1,
    metadata: { component: { ...componentOf(manifest), type: "application" } },
    components: [...[...distinct.values()].map(componentOf), ...files],
    dependencies: [{ ref: purlOf(manifest), dependsOn: [...distinct.keys()] }],
  };
}

function componentOf(library: Library): object {
  const { name, version, license, compiledIn } = library;
  return {
    type: "library",
    "bom-ref": purlOf(library),
    name,
    version,
    purl: purlOf(library),
    licenses: license && [licenceOf(license)],
    components: compiledIn?.map((name) => ({ type: "library", name })),
  };
}

/** An old package may say only "BSD", which is no SPDX expression. */
function licenceOf(license: string): object {
  return license === "BSD" ? { license: { name: license } } : { expression: license };
}

function purlOf({ name, version }: Library): string {
  return `pkg:npm/${name.replace("@", "%40")}@${encodeURIComponent(version)}`;
}
