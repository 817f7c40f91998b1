import { existsSync } from "node:fs";
import { isFolder, runCheck } from "@hermes-teammates/team";
import { length, slice } from "@hermes-teammates/text";
import * as v from "valibot";
import { sleep } from "../timing.js";
import { defineTool, text, whole } from "./define-tool.js";
import { COMMAND_BYTES, COMMAND_SECONDS, MAX_COMMAND_SECONDS, RESULT_CHARS } from "./limits.js";

const PASSED_VARIABLE = /^(HOME|LOGNAME|PATH|SHELL|USER|TMPDIR|TZ|LANG|LC_(ALL|COLLATE|CTYPE|MESSAGES))$/;
/** Kept beyond what is shown, so that a key that the cut falls in is whole when it is masked. */
const SPARE_CHARS = 10_000;
const BASH = "/bin/bash";

export const terminal = defineTool({
  description:
    "Run a shell command, and get its output and exit code. Each call is a new shell with no input, " +
    "so cd and export do not last. What a command starts in the background ends with it.",
  input: {
    command: text("The command."),
    timeout: v.optional(whole("Seconds before it is stopped.", 1, MAX_COMMAND_SECONDS), COMMAND_SECONDS),
    workdir: v.optional(text("Where to run it, within your folder."), "."),
  },
  idle: { background: false, pty: false, notify: false },
  async run({ command, timeout, workdir }, { fence, mask, env, clock }, stop) {
    if (command.trim() === "") throw new Error("command is empty.");
    if (command.includes("\0")) throw new Error("A command cannot hold a NUL character.");
    if (Buffer.byteLength(command) > COMMAND_BYTES)
      throw new Error(`command is longer than the limit of ${COMMAND_BYTES} bytes.`);
    const folder = fence.forReading(workdir);
    if (!isFolder(folder)) throw new Error(`workdir ${workdir} is not a folder.`);
    // With a socket for its input, bash would read ~/.bashrc, where people export their keys.
    const shell = existsSync(BASH) ? [BASH, "--norc"] : ["sh"];

    stop.throwIfAborted();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    void sleep(clock, timeout, ending.signal).then(end, () => {});
    stop.addEventListener("abort", end);
    try {
      const { output } = await runCheck({
        command: [...shell, "-c", command],
        input: "",
        folder,
        env,
        signal: ending.signal,
        outputChars: RESULT_CHARS + SPARE_CHARS,
      });
      const masked = mask(output);
      if (length(output) <= RESULT_CHARS) return masked;
      const from = Math.max(
        length(masked) - RESULT_CHARS,
        length(output) > RESULT_CHARS + SPARE_CHARS ? SPARE_CHARS : 0,
      );
      return `[The output is longer than ${RESULT_CHARS} characters. This is its end.]\n${slice(masked, from)}`;
    } finally {
      stop.removeEventListener("abort", end);
      end();
    }
  },
});

/** Only what every program needs, so no key, and nothing that points git at another checkout. */
export function commandVariables(privateNames: string[]): Record<string, string> {
  const passed = Object.entries(process.env).flatMap(([name, value]) =>
    value !== undefined && PASSED_VARIABLE.test(name) && !privateNames.includes(name) ? [[name, value]] : [],
  );
  return { ...Object.fromEntries(passed), TERM: "dumb" };
}
