import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

const BROWSER = new URL("../browser/", import.meta.url);
const NOTICE = "/* Generated from adapters/monitor/browser. Do not edit. */";

/** The server gives these libraries from `node_modules`, so that none of them is copied into ours. */
const servedLibraries: Plugin = {
  name: "served-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^preact/ }, ({ path }) => ({ path: `./${path}.js`, external: true }));
    bundler.onResolve({ filter: /^markdown-it$/ }, () => ({ path: "./markdown-it.js", external: true }));
    bundler.onResolve({ filter: /^@highlightjs\// }, () => ({ path: "./highlight.js", external: true }));
  },
};

/** The page's files by name. They belong in `page/`, beside the folder that holds the server's code. */
export async function pageFiles(): Promise<Map<string, string>> {
  return new Map([
    ["index.html", await readFile(new URL("index.html", BROWSER), "utf8")],
    ["icon.svg", await readFile(new URL("icon.svg", BROWSER), "utf8")],
    ["page.css", await bundle("styles/page.css")],
    ["page.js", await bundle("main.tsx")],
  ]);
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(BROWSER),
    entryPoints: [entry],
    plugins: [servedLibraries],
    inject: entry.endsWith(".css") ? [] : ["data/host.ts"],
    conditions: ["@hermes-teammates/source"],
    bundle: true,
    write: false,
    format: "esm",
    target: "es2023",
    banner: { js: NOTICE, css: NOTICE },
  });
  return outputFiles.map((file) => file.text).join("");
}
