import { chmodSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import type { Home } from "../../adapters/hermes/e2e/support/index.js";

const LOG = "node-starts.txt";

/** Puts a `node` first on PATH that notes each start. The function gives the arguments of those since its last call. */
export function spyOnNode(home: Home): () => string[][] {
  const script = [
    "#!/bin/sh",
    `{ printf '%s\\0' "$@"; echo; } >> ${quoted(home.write(LOG, ""))}`,
    `exec ${quoted(home.build.node)} "$@"`,
  ];
  const spy = home.write("../bin/node", script.join("\n"));
  chmodSync(spy, 0o755);
  home.env.PATH = [dirname(spy), home.env.PATH].join(delimiter);
  return () => {
    const starts = home.read(LOG).split("\0\n").slice(0, -1);
    home.write(LOG, "");
    return starts.map((start) => start.split("\0"));
  };
}

function quoted(path: string): string {
  return `'${path.replaceAll("'", "'\\''")}'`;
}
