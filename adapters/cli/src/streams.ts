import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { type Mask, maskOf } from "@hermes-teammates/team";
import type { Writer } from "./output.js";

/** Where a program writes. */
export interface Streams {
  stdout: Writer;
  /** Masks known secrets. */
  stderr: Writer;
  mask(): Promise<Mask>;
  hasPrinted(): boolean;
  /** For commander, which does not wait for its help and its errors to be written. */
  unawaited(write: Writer): (text: string) => void;
  /** Waits for those writes, and rejects if one failed. */
  flush(): Promise<void>;
}

/** The secrets are read once, and only if there is something to mask. */
export function streamsOf(stdout: Writer, stderr: Writer, readSecrets: () => Promise<string[]>): Streams {
  const writes: Promise<unknown>[] = [];
  let hasPrinted = false;
  let known: Promise<Mask> | undefined;
  const mask = (): Promise<Mask> => {
    // The error that is about to be printed may be the very reason why they cannot be read.
    known ??= readSecrets().then(maskOf, () => maskOf([]));
    return known;
  };
  return {
    stdout(text) {
      hasPrinted = true;
      return stdout(text);
    },
    stderr: async (text) => stderr((await mask())(text)),
    mask,
    hasPrinted: () => hasPrinted,
    unawaited: (write) => (text) => {
      const written = (async () => write(text))();
      written.catch(() => {});
      writes.push(written);
    },
    flush: async () => void (await Promise.all(writes.splice(0))),
  };
}

/** Null for a terminal or a pipe. Node's own stream for a file ignores a short write, as on a disk that fills. */
export function fileWriterOf(stream: { fd?: number }): Writer | null {
  const { fd } = stream;
  if (fd === undefined || stream instanceof Socket) return null;
  return (text) => {
    try {
      writeFileSync(fd, text);
    } catch (cause) {
      throw new Error(`The output could not be written whole: ${(cause as Error).message}`, { cause });
    }
  };
}
