import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../../..");
const GENERATED = "<!-- Generated from the built servers by `npm run docs`. -->";

const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

function typeOf({ type, enum: values, items, properties, maxItems, minimum, maximum }) {
  if (values) return values.map(code).join(", ");
  if (items) return `list of ${typeOf(items)}${maxItems ? `, at most ${maxItems}` : ""}`;
  if (properties) return `{ ${Object.keys(properties).map(code).join(", ")} }`;
  return maximum ? `${type}, ${minimum} to ${maximum}` : type;
}

function toolSection({ name, description, inputSchema, outputSchema }, hosted) {
  const { properties, required = [] } = inputSchema;
  const rows = Object.entries(properties).map(([key, schema]) => [
    code(key) + (required.includes(key) ? " (required)" : ""),
    key === "from" ? "string" : typeOf(schema),
    [schema.description ?? [], hosted && !hosted.inputSchema.properties[key] ? "REST only." : []]
      .flat()
      .join(" "),
  ]);
  const results = Object.entries(outputSchema.properties).map(([key, { items }]) =>
    items?.properties ? `${code(key)} of ${typeOf(items)}` : code(key),
  );
  return [
    `### ${code(name)}`,
    description + (hosted ? "" : " REST only."),
    rows.length > 0 ? table(["Argument", "Type", "Notes"], rows) : [],
    `Result: ${results.join(", ")}.`,
  ].flat();
}

test("docs/tools.md is what the servers list", async () => {
  const rig = await testRig();
  const files = ["--files-dir", join(ROOT, "docs")];
  const flags = { "gmail-read": [], "gmail-write": files, "gmail-send": files };
  const list = async (server, launch) =>
    (await (await rig.connect(server, launch)).client.listTools()).tools;
  const page = [
    "# Tools",
    GENERATED,
    'Each server\'s `full` profile, with `--files-dir` and `--from` given. "REST only" marks what [hosted mode](hosted.md) leaves out. [Results](results.md) explains paging and the fields that tools share.',
  ];
  for (const server of SERVER_NAMES) {
    const tools = await list(server, {
      flags: [...flags[server], ...(server === "gmail-send" ? ["--from", "a@example.com"] : [])],
    });
    const hosted = await list(server, { flags: flags[server], upstream: "hosted" });
    page.push(
      `## ${server}`,
      ...tools.flatMap((tool) =>
        toolSection(
          tool,
          hosted.find(({ name }) => name === tool.name),
        ),
      ),
    );
  }
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(ROOT, "docs/tools.md"));
});

test("docs/flags.md is what --help says", async () => {
  const rig = await testRig();
  const sections = new Map();
  for (const server of SERVER_NAMES) {
    for (const block of (await rig.run(server, ["--help"])).stdout.trim().split("\n\n").slice(2)) {
      const [title, ...lines] = block.split("\n");
      const rows = sections.get(title) ?? sections.set(title, new Map()).get(title);
      for (const line of lines) rows.set(line, [...(rows.get(line) ?? []), server]);
    }
  }
  const page = [
    "# Commands, flags and variables",
    GENERATED,
    "Run a server as `gmail-read [command] [flags]`. Durations are in seconds.",
  ];
  for (const [title, rows] of sections) {
    const cells = [...rows].map(([line, servers]) => {
      const [term, meaning] = line.trim().split(/ {2,}/);
      return [
        code(term),
        servers.length === SERVER_NAMES.length ? "all" : servers.join(", "),
        meaning,
      ];
    });
    page.push(`## ${title.slice(0, -1)}`, table(["Name", "Servers", "Meaning"], cells));
  }
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(ROOT, "docs/flags.md"));
});

test("docs/failures.md explains every category", () => {
  const source = readFileSync(join(ROOT, "packages/core/src/base/failure.ts"), "utf8");
  const categories = source.slice(0, source.indexOf("interface")).match(/(?<=")\w+(?=")/g);
  const explained = readFileSync(join(ROOT, "docs/failures.md"), "utf8").match(
    /(?<=^\| `)[a-z_]+(?=` \|)/gm,
  );
  expect(explained).toEqual(expect.arrayContaining(categories));
});

test("no link between pages is broken", () => {
  const pages = [".", "docs"].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith(".md"))
      .map((name) => join(ROOT, folder, name)),
  );
  const anchorsOf = (path) =>
    readFileSync(path, "utf8")
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
      ([, path, anchor]) => ({ page, target: path ? join(dirname(page), path) : page, anchor }),
    ),
  );
  expect(links).not.toEqual([]);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});
