// Reads a patch file by file, in bounded memory. Text here is raw: see `bytesOf`.
import { readable } from "./files.js";
import { type Place, run } from "./git.js";

const HEADER = "diff --git ";
/** Room for a header with the longest path, quoted. */
const MIN_LINE = 40_000;
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

export interface PatchReader {
  /** A file's part begins. */
  file(path: string): void;
  /** One of its lines, with its line break. */
  line(raw: string): void;
}

/** With no renames, a header is the same path twice. */
function pathIn(header: string): string {
  const both = header.slice(HEADER.length, -1);
  const name = both.slice(0, (both.length - 1) / 2);
  if (!name.startsWith('"')) return readable(name.slice("a/".length));
  const unescaped = name
    .slice('"a/'.length, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return readable(unescaped);
}

/** A line that is longer than `maxLine` bytes may arrive cut, though never to less than that. */
export async function readPatch(
  place: Place,
  args: string[],
  maxLine: number,
  reader: PatchReader,
): Promise<void> {
  const room = Math.max(maxLine + 1, MIN_LINE);
  let header = "";
  let line = "";
  const onOutput = (chunk: Buffer): void => {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf("\n", from) + 1;
      if (line.length < room) line += chunk.toString("latin1", from, end || chunk.length);
      if (!end) return;
      from = end;
      // A file that becomes a link has two parts under one header.
      if (line.startsWith(HEADER) && line !== header) {
        header = line;
        reader.file(pathIn(header));
      }
      reader.line(line);
      line = "";
    }
  };
  await run(place, args, { onOutput });
}
