import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** In the plugin's folder. Hermes serves a tab's files from `dashboard/` alone. */
export const TAB_SCRIPT = "dashboard/tab.js";

export async function tabScript(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("../tab/", import.meta.url)),
    entryPoints: ["main.ts"],
    loader: { ".css": "text" },
    bundle: true,
    write: false,
    format: "iife",
    target: "es2023",
    banner: { js: "// Generated from adapters/hermes/tab by `pnpm build:plugin`. Do not edit." },
  });
  return outputFiles.map((file) => file.text).join("");
}
