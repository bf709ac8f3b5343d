import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { getMcpConfigForManifest, replaceVariables } from "@anthropic-ai/mcpb";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { standInBrowser } from "@triptych-mcp/harness/stand-ins";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ROOT } from "../root.ts";
import { mcpb } from "./bundle.ts";
import { filesIn, readJson, sha256Of } from "./files.ts";
import { packRelease } from "./release.ts";

const scratch = mkdtempSync(join(tmpdir(), "triptych release "));
const unpacked = (server) => join(scratch, `my ${server}`);
let release;

beforeAll(() => {
  vi.stubEnv("GITHUB_SERVER_URL", "https://github.com");
  vi.stubEnv("GITHUB_REPOSITORY", "owner/repo");
  release = packRelease(join(scratch, "release"));
  vi.unstubAllEnvs();
  for (const [server, { bundle }] of release.servers) mcpb("unpack", bundle, unpacked(server));
}, 180_000);
afterAll(() => rmSync(scratch, { recursive: true }));

async function desktop() {
  const rig = await testRig();
  const browser = standInBrowser(rig);
  const client_file = join(rig.home, "my client.json");
  writeFileSync(client_file, JSON.stringify({ installed: rig.sandbox.oauth.client }));
  function start(server, { command, args: [script, ...flags] }, person) {
    expect(command).toBe("node");
    return rig.connect(server, { script, flags, person, credential: "none", env: browser.env });
  }
  return { rig, browser, client_file, start };
}

const entryOf = (server, userConfig) =>
  getMcpConfigForManifest({
    manifest: readJson(join(unpacked(server), "manifest.json")),
    extensionPath: unpacked(server),
    systemDirs: {},
    pathSeparator: "/",
    userConfig,
  });

/** By another road than the build's own list: the sources that a fresh build's maps point to. */
function packagesInSourceMaps(server) {
  const maps = join(scratch, `${server} maps`);
  const rolldown = join(ROOT, "node_modules/rolldown/bin/cli.mjs");
  execFileSync(process.execPath, [rolldown, "-c", "--sourcemap", "--dir", maps], {
    cwd: join(ROOT, "packages", server),
    stdio: "pipe",
  });
  const sources = filesIn(maps)
    .filter((name) => name.endsWith(".map"))
    .flatMap((name) => readJson(join(maps, name)).sources);
  const folders = sources.flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const manifests = folders.map((folder) => readJson(resolve(maps, folder, "package.json")));
  return [...new Set(manifests.map(({ name, version }) => `${name} ${version}`))].sort();
}

describe.each(SERVER_NAMES)("the bundle of %s", (server) => {
  test("is valid, needs only the client file, and works after one consent page", async () => {
    mcpb("validate", join(unpacked(server), "manifest.json"));
    const { rig, browser, client_file, start } = await desktop();
    expect(await entryOf(server, {})).toBeUndefined();
    const settings = { client_file, account: " ", sender: "" };
    const connection = await start(server, await entryOf(server, settings));
    const [tool, args, result] = {
      "gmail-read": ["get_profile", {}, { address: rig.sandbox.mailbox.address }],
      "gmail-write": ["create_label", { name: "Bundled" }, { status: "created" }],
      "gmail-send": ["send_email", email(), { status: "sent" }],
    }[server];
    expect((await connection.fail(tool, args)).message).toContain("consent page");
    await browser.answer();
    expect(await connection.call(tool, args)).toMatchObject(result);
    expect(browser.pages()).toHaveLength(1);
    expect(existsSync(join(rig.home, `.config/triptych/default/${server}.json`))).toBe(true);
  });

  test("has an SBOM of all that it holds, and nothing else", () => {
    const { components } = readJson(release.servers.get(server).sbom);
    const ofType = (wanted) => components.filter(({ type }) => type === wanted);
    expect(ofType("file").map(({ name, hashes }) => [name, hashes[0].content])).toEqual(
      filesIn(unpacked(server)).map((name) => [name, sha256Of(join(unpacked(server), name))]),
    );
    const libraries = ofType("library").map(({ name, version }) => `${name} ${version}`);
    expect(libraries.sort()).toEqual(packagesInSourceMaps(server));
  });

  test("says in every kind of package that dist/ is CommonJS", () => {
    const { tarball, sbom } = release.servers.get(server);
    const marker = "dist/package.json";
    expect([
      JSON.parse(execFileSync("tar", ["-xzOf", tarball, `package/${marker}`])),
      readJson(join(unpacked(server), marker)),
      readJson(join(release.plugin, "servers", server, marker)),
    ]).toEqual(Array(3).fill({ type: "commonjs" }));
    expect(readJson(sbom).components.map(({ name }) => name)).toContain(marker);
  });

  test("has a server.json that agrees with the tarball and the bundle", () => {
    const { tarball, bundle, registryEntry } = release.servers.get(server);
    const inTarball = execFileSync("tar", ["-xzOf", tarball, "package/package.json"]);
    const { name, mcpName, version, description } = JSON.parse(inTarball);
    expect(mcpName).toBe(`io.github.owner/triptych-${server}`);
    expect(description.length).toBeLessThanOrEqual(100);
    const url = `https://github.com/owner/repo/releases/download/${server}-v${version}/${basename(bundle)}`;
    expect(readJson(registryEntry)).toMatchObject({
      name: mcpName,
      version,
      description,
      packages: [
        { identifier: name, version },
        { identifier: url, fileSha256: sha256Of(bundle) },
      ],
    });
  });
});

describe("the plugin", () => {
  function pluginEntries(settings) {
    const { mcpServers } = readJson(join(release.plugin, ".claude-plugin/plugin.json"));
    const variables = Object.entries(settings).map(([key, text]) => [`user_config.${key}`, text]);
    const CLAUDE_PLUGIN_ROOT = release.plugin;
    return replaceVariables(mcpServers, { CLAUDE_PLUGIN_ROOT, ...Object.fromEntries(variables) });
  }

  test("has the reader's prompts as its jobs, and starts with settings left unset", async () => {
    const { client_file, start } = await desktop();
    const { client } = await start("gmail-read", pluginEntries({ client_file })["gmail-read"]);
    const { prompts } = await client.listPrompts();
    expect(prompts).not.toEqual([]);
    expect(filesIn(join(release.plugin, "skills"))).toHaveLength(5);
    for (const { name } of prompts) {
      const [{ content }] = (await client.getPrompt({ name })).messages;
      const [steps] = content.text.split("\n\nUse only the Gmail servers");
      const skill = join(release.plugin, "skills", name.replaceAll("_", "-"), "SKILL.md");
      expect(readFileSync(skill, "utf8")).toContain(steps);
    }
  });

  test("declares Google's hosts, and its README names each job", () => {
    expect(readJson(join(release.plugin, ".claude-plugin/plugin.json")).network).toEqual({
      hosts: ["gmail.googleapis.com", "oauth2.googleapis.com"],
    });
    const readme = readFileSync(join(release.plugin, "README.md"), "utf8");
    expect(readme.match(/(?<=\/triptych:)[\w-]+/g).sort()).toEqual(
      filesIn(join(release.plugin, "skills")).map(dirname),
    );
  });

  test("passes each setting to its servers", async () => {
    const { rig, browser, client_file, start } = await desktop();
    const files_folder = join(rig.home, "my files");
    mkdirSync(files_folder);
    const sender = `M. L. <${rig.sandbox.mailbox.address}>`;
    const settings = { client_file, files_folder, sender, account: "work ", confirm: "true" };
    const entries = pluginEntries(settings);
    const person = vi.fn(() => ({ action: "accept", content: { confirm: true } }));
    const [read, write, send] = await Promise.all(
      SERVER_NAMES.map((server) => start(server, entries[server], person)),
    );
    const toolsOf = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);
    expect(await toolsOf(read)).toContain("list_files");
    expect(await toolsOf(write)).toContain("save_attachments");
    await send.fail("send_email", email());
    await browser.answer();
    await send.call("send_email", email());
    expect(person.mock.calls).toMatchObject([[{ message: expect.stringContaining("work") }]]);
    expect(rig.sandbox.mailbox.sent()[0].parsed.from.value[0].name).toBe("M. L.");
  });
});
