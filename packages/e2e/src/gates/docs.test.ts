import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../../..");

test("docs/failures.md explains every category", () => {
  const source = readFileSync(join(ROOT, "packages/core/src/base/failure.ts"), "utf8");
  const categories = source.slice(0, source.indexOf("type Limit")).match(/(?<=")\w+(?=")/g);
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
