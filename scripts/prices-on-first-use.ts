import { join } from "node:path";
import type { Plugin } from "esbuild";
import { ROOT } from "./workspace.js";

/** The price list takes about 45 ms to load, which a process that prices no call need not spend. */
export const pricesOnFirstUse: Plugin = {
  name: "prices-on-first-use",
  setup(bundler) {
    const namespace = "on-first-use";
    bundler.onResolve({ filter: /^@pydantic\/genai-prices$/, namespace: "file" }, ({ path }) => ({
      path,
      namespace,
    }));
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `export const calcPrice = (...given) => require("${path}").calcPrice(...given);`,
      resolveDir: join(ROOT, "packages/team/src"),
    }));
  },
};
