import { isUtf8 } from "node:buffer";
import * as v from "valibot";
import { defineTool, text, whole } from "./define-tool.js";
import { READ_LINES, RESULT_CHARS } from "./limits.js";
import {
  checkSize,
  lineEndOf,
  linesOf,
  readExisting,
  readText,
  shownLine,
  withLineEnd,
  writeText,
} from "./text-file.js";

const BYTE_ORDER_MARK = "\uFEFF";
const path = text("Relative to your folder, or absolute within it.");

export const readFile = defineTool({
  description: "Read a text file. Each line comes as NUMBER|TEXT. A long file comes in parts.",
  input: {
    path,
    offset: v.optional(whole("The first line to read, counted from 1.", 1), 1),
    limit: v.optional(whole(`How many lines to read. You get at most ${READ_LINES}.`, 1), READ_LINES),
  },
  run({ path, offset, limit }, { fence, mask }) {
    const lines = linesOf(readExisting(fence.forReading(path)));
    if (lines.length === 0) return "[The file is empty.]";
    if (offset > lines.length) throw new Error(`offset is past the end: the last line is ${lines.length}.`);
    const shown: string[] = [];
    let room = RESULT_CHARS;
    for (const line of lines.slice(offset - 1, offset - 1 + Math.min(limit, READ_LINES))) {
      const numbered = `${offset + shown.length}|${shownLine(line, mask)}`;
      room -= numbered.length + 1;
      if (room < 0) break;
      shown.push(numbered);
    }
    const next = offset + shown.length;
    if (next <= lines.length)
      shown.push(`[The file has ${lines.length} lines. Read on with offset ${next}.]`);
    return shown.join("\n");
  },
});

export const writeFile = defineTool({
  description: "Create a text file, with its folders, or replace all of one. To change a part, use patch.",
  input: { path, content: text("The whole text of the file.") },
  run({ path, content }, { fence }) {
    if (path.endsWith("/")) throw new Error(`${path} names a folder. Give the path of a file.`);
    const file = fence.forWriting(path);
    const before = readText(file)?.toString();
    const mark = before?.startsWith(BYTE_ORDER_MARK) && !content.startsWith(BYTE_ORDER_MARK);
    writeText(file, (mark ? BYTE_ORDER_MARK : "") + withLineEnd(content, lineEndOf(before ?? "")));
    return `${before === undefined ? "Created" : "Replaced"} ${fence.nameOf(file)}.`;
  },
});

export const patch = defineTool({
  description: "Replace a piece of text in a file. It must match exactly, spaces included, and only once.",
  input: {
    path,
    old_string: text("The text to replace, without line numbers."),
    new_string: text("What to put there. Empty deletes it."),
    replace_all: v.optional(v.pipe(v.boolean(), v.description("Replace every match.")), false),
  },
  idle: { mode: "replace" },
  run({ path, old_string, new_string, replace_all }, { fence }) {
    if (old_string === "") throw new Error("old_string is empty. To create a file, use write_file.");
    if (old_string === new_string) throw new Error("old_string and new_string are the same.");
    const file = fence.forWriting(path);
    const bytes = readExisting(file);
    if (!isUtf8(bytes)) throw new Error(`${path} is not UTF-8, so a patch would damage it.`);
    const before = bytes.toString();
    const spans = spansOf(old_string, before);
    if (spans.length === 0)
      throw new Error(`old_string is not in ${path}. Read the file, and copy the text exactly.`);
    if (spans.length > 1 && !replace_all)
      throw new Error(
        `old_string is in ${path} ${spans.length} times. Add the lines around it, or set replace_all.`,
      );
    checkSize(spans.length * new_string.length);

    const usual = lineEndOf(before);
    let after = "";
    let done = 0;
    for (const [start, end] of spans) {
      after +=
        before.slice(done, start) + withLineEnd(new_string, lineEndOf(before.slice(start, end)) ?? usual);
      done = end;
    }
    writeText(file, after + before.slice(done));
    return `Replaced ${spans.length === 1 ? "1 match" : `${spans.length} matches`} in ${fence.nameOf(file)}.`;
  },
});

/** Where `piece` starts and ends in `whole`. A model is not shown line ends, so either kind matches either. */
function spansOf(piece: string, whole: string): [number, number][] {
  const [wanted, plain] = [withLineEnd(piece, "\n"), withLineEnd(whole, "\n")];
  let inPlain = 0;
  let inWhole = 0;
  const placeOf = (index: number): number => {
    for (; inPlain < index; inPlain++) inWhole += whole.startsWith("\r\n", inWhole) ? 2 : 1;
    return inWhole;
  };
  const spans: [number, number][] = [];
  for (let at = plain.indexOf(wanted); at >= 0; at = plain.indexOf(wanted, at + wanted.length))
    spans.push([placeOf(at), placeOf(at + wanted.length)]);
  return spans;
}
