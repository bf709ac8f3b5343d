// A rolldown plugin that writes a list of the packages with code in the bundle, and their licences.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;
const KEPT = fileURLToPath(new URL("../packages/gmail-read/licenses/", import.meta.url));
/** Folders with more licences: of what a package's WebAssembly holds, or those that it came without. */
const MORE_LICENCES = {
  "@embedpdf/pdfium": join(KEPT, "pdfium"),
  "@jsquash/webp": "codec",
  "jpeg-js": join(KEPT, "jpeg-js"),
  omggif: join(KEPT, "omggif"),
};
/** The libraries that were compiled into a package's WebAssembly. */
const COMPILED_IN = {
  "@embedpdf/pdfium": [
    "pdfium",
    ...new Set(readdirSync(MORE_LICENCES["@embedpdf/pdfium"]).map((file) => parse(file).name)),
  ],
  "@jsquash/webp": ["libwebp"],
};
const RULE = `\n\n${"-".repeat(72)}\n\n`;

export const thirdPartyNotices = {
  name: "third-party-notices",
  generateBundle(_options, bundle) {
    const folders = Object.values(bundle)
      .flatMap((chunk) => Object.entries(chunk.modules ?? {}))
      .filter(([, module]) => module.renderedLength > 0)
      .flatMap(([id]) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
    const packages = [...new Set(folders)].sort();
    const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
    emit("THIRD-PARTY-NOTICES.txt", render(packages.flatMap(noticesIn)));
    emit("third-party.json", JSON.stringify(packages.map(factsOf)));
  },
};

function factsOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, version, license, compiledIn: COMPILED_IN[name] };
}

function noticesIn(folder) {
  const read = (path) => readFileSync(resolve(folder, path), "utf8").replaceAll("\r", "").trim();
  const list = (path) => readdirSync(resolve(folder, path));
  const { name, version, license } = JSON.parse(read("package.json"));
  const own = list(".")
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  const more = MORE_LICENCES[name];
  const others = (more ? list(more) : [])
    .filter((file) => more.startsWith(KEPT) || NOTICE_FILE.test(file))
    .map((file) => ({ title: `${name} ${version}: ${file}`, text: read(join(more, file)) }));
  if (own.length === 0 && others.length > 0) return others;
  const text = own.join("\n\n") || licenceSection(read("README.md"));
  if (!text) throw new Error(`${name} is bundled, but comes with no licence text to pass on.`);
  return [{ title: `${name} ${version} (${license})`, text }, ...others];
}

/** Some older packages keep their licence only at the end of the README. */
function licenceSection(readme) {
  const start = readme.search(/^(#+ *)?licen[cs]e *$/im);
  return start < 0 ? "" : readme.slice(start);
}

/** Packages with the very same text share one copy of it. */
function render(notices) {
  const titlesByText = new Map();
  for (const { title, text } of notices.sort((a, b) => a.title.localeCompare(b.title, "en"))) {
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  return `${["This program holds code from the packages below.", ...sections].join(RULE)}\n`;
}
