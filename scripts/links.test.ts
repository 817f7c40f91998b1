import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const proseOf = (path) => readFileSync(path, "utf8").replace(/^ *(`{3,}).*?^ *\1$/gms, "");

/** As GitHub makes them. A heading that comes again gains a number. */
function anchorsOf(path) {
  const slugs = [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .replace(/\]\(.*?\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function resolves(page, link) {
  const [file, anchor] = decodeURI(link).split("#");
  const target = file ? resolve(dirname(page), file) : page;
  return existsSync(target) && (!anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor));
}

test("every relative link and anchor in the project's Markdown resolves", () => {
  const listed = execFileSync(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.md"],
    {
      cwd: ROOT,
      encoding: "utf8",
    },
  );
  const pages = listed.split("\0").filter((page) => page && existsSync(join(ROOT, page)));
  const links = pages.flatMap((page) =>
    [
      ...proseOf(join(ROOT, page))
        .replace(/`[^`\n]*`/g, "")
        .matchAll(/\]\((?![a-z]+:)([^)\s]+)/g),
    ].map(([, link]) => ({ page, link })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, link }) => !resolves(join(ROOT, page), link))).toEqual([]);
});
