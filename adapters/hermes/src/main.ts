// The plugin's one script. Third-party packages may not be installed yet, so each mode is loaded on demand.
import { text } from "node:stream/consumers";
import { findInstallProblem } from "./install/preflight.js";
import { setUp } from "./install/set-up.js";

/** The shim answers `setup_required` on this exit code. */
const EXIT_SETUP_REQUIRED = 78;

async function main([mode, argument = ""]: string[]): Promise<void> {
  if (mode === "setup") {
    process.exitCode = setUp(argument);
    return;
  }
  const problem = findInstallProblem();
  if (problem) {
    console.error(`${problem} Run: hermes teammates setup`);
    process.exitCode = EXIT_SETUP_REQUIRED;
  } else if (mode === "serve") {
    const sendLastSpans = await (await import("./sidecar/traces.js")).startTraces();
    (await import("./sidecar/serve.js")).serve(JSON.parse(argument), sendLastSpans);
  } else if (mode === "introduce") {
    const { introduce } = await import("./introduction.js");
    console.log(JSON.stringify(introduce(JSON.parse(await text(process.stdin)))));
  } else if (mode !== "prove") {
    throw new Error(`Unknown mode ${mode}. This script is run by Hermes: see hermes teammates --help.`);
  }
}

void main(process.argv.slice(2));
