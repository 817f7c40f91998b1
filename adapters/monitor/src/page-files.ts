import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

export interface PageFile {
  type: string;
  text: string;
}

const SCRIPT = "text/javascript";

/** The page and its libraries, by the path at which each is served. */
export async function readPageFiles(): Promise<Map<string, PageFile>> {
  return new Map([
    ["/", await readOwn("index.html", "text/html")],
    ["/page.css", await readOwn("page.css", "text/css")],
    ["/page.js", await readOwn("page.js", SCRIPT)],
    ["/icon.svg", await readOwn("icon.svg", "image/svg+xml")],
    ["/preact.js", await readPreact("dist/preact.mjs")],
    ["/preact/hooks.js", await readPreact("hooks/dist/hooks.mjs")],
    ["/preact/jsx-runtime.js", await readPreact("jsx-runtime/dist/jsxRuntime.mjs")],
    ["/markdown-it.js", await readLibrary("markdown-it", "dist/browser/markdown-it.esm.min.mjs")],
    ["/highlight.js", await readLibrary("@highlightjs/cdn-assets", "es/highlight.min.js")],
  ]);
}

async function readOwn(name: string, type: string): Promise<PageFile> {
  const text = await readFile(new URL(`../page/${name}`, import.meta.url), "utf8").catch((cause) => {
    throw new Error(`The page cannot be read. In a clone, run pnpm build:packages first. ${cause.message}`, {
      cause,
    });
  });
  return { type, text };
}

async function readLibrary(name: string, path: string): Promise<PageFile> {
  const manifest = pathToFileURL(createRequire(import.meta.url).resolve(`${name}/package.json`));
  return { type: SCRIPT, text: await readFile(new URL(path, manifest), "utf8") };
}

async function readPreact(path: string): Promise<PageFile> {
  const { text: source } = await readLibrary("preact", path);
  // A browser resolves a bare name only through an import map, which is an inline script.
  return { type: SCRIPT, text: source.replace(/from\s*"preact"/g, 'from"../preact.js"') };
}
