import { lstatSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { isFolder } from "@hermes-teammates/team";
import { clip } from "@hermes-teammates/text";
import picomatch from "picomatch";
import * as v from "valibot";
import { defineTool, type Place, text, whole } from "./define-tool.js";
import * as limits from "./limits.js";
import { linesOf, readExisting, shownLine } from "./text-file.js";

const pattern = (description: string): v.GenericSchema<string> =>
  v.pipe(text(description), v.maxLength(limits.PATTERN_CHARS));

const input = {
  pattern: pattern("A JavaScript regular expression for one line, or with target files a glob such as *.py."),
  target: v.optional(v.picklist(["content", "files"]), "content"),
  path: v.optional(text("The folder or file to search."), "."),
  file_glob: v.optional(pattern("Only files that match, such as *.py.")),
  output_mode: v.optional(v.picklist(["content", "files_only", "count"]), "content"),
  context: v.optional(whole("Lines to show around each match.", 0, limits.SEARCH_CONTEXT_LINES), 0),
  limit: v.optional(whole("How many results to give.", 1), limits.SEARCH_RESULTS),
  offset: v.optional(whole("How many results to skip.", 0), 0),
};

type Query = v.InferOutput<v.ObjectSchema<typeof input, undefined>>;

export const searchFiles = defineTool({
  description:
    "Search the text of files, or list files by name with target files. " +
    "It passes over links, and over node_modules unless path is in it.",
  input,
  idle: { order: "discovery" },
  async run(query, place, signal) {
    const search = new Search(query, place, signal);
    const shown: string[] = [];
    let room = limits.RESULT_CHARS;
    let seen = 0;
    for await (const show of search.results()) {
      if (seen++ < query.offset) continue;
      const result = clip(show(), limits.RESULT_CHARS - 1);
      room -= result.length + 1;
      if (shown.length === query.limit || (room < 0 && shown.length > 0)) {
        shown.push(`[There is more. Search on with offset ${seen - 1}.]`);
        break;
      }
      shown.push(result);
    }
    const none = seen === 0 ? "No matches." : `offset is past the last of ${seen} results.`;
    return [shown.join("\n") || none, ...search.gaps()].join("\n");
  },
});

class Search {
  readonly #query: Query;
  readonly #place: Place;
  readonly #signal: AbortSignal;
  readonly #start: string;
  readonly #deadline: number;
  #entries = 0;
  #unread = 0;
  #stopped = false;

  constructor(query: Query, place: Place, signal: AbortSignal) {
    this.#query = query;
    this.#place = place;
    this.#signal = signal;
    this.#start = place.fence.forReading(query.path);
    this.#deadline = place.clock.now() + limits.SEARCH_SECONDS;
  }

  /** Each result as a function that words it, since most are skipped or never reached. */
  async *results(): AsyncGenerator<() => string> {
    const { target, pattern, file_glob, output_mode } = this.#query;
    const expression = target === "content" ? expressionOf(pattern) : null;
    const globs = [file_glob, expression ? "" : pattern].flatMap((glob) =>
      glob ? [this.#matcherOf(glob)] : [],
    );
    for await (const file of this.#files((path) => globs.every((matches) => matches(path)))) {
      const name = this.#place.fence.nameOf(file);
      if (!expression) {
        yield () => name;
        continue;
      }
      const lines = this.#linesOf(file);
      const hits = inTime(() => lines.flatMap((line, index) => (expression.test(line) ? [index] : [])));
      if (output_mode === "content") for (const hit of hits) yield () => this.#excerpt(name, lines, hit);
      else if (hits.length > 0) yield () => (output_mode === "count" ? `${name}:${hits.length}` : name);
    }
  }

  /** What was not searched, so that "No matches" is not taken for more than it is. */
  gaps(): string[] {
    const bounds = `${limits.SEARCH_ENTRIES} files or ${limits.SEARCH_SECONDS} seconds`;
    return [
      this.#unread > 0 && `[Not searched, as binary, too large, hard-linked or unreadable: ${this.#unread}.]`,
      this.#stopped && `[The search stopped at its limit of ${bounds}. Give a narrower path.]`,
    ].filter((gap) => typeof gap === "string");
  }

  async *#files(wanted: (path: string) => boolean): AsyncGenerator<string> {
    const { fence } = this.#place;
    if (!lstatSync(this.#start, { throwIfNoEntry: false })) throw new Error(`There is no ${this.#start}.`);
    if (!isFolder(this.#start)) return yield* inTime(() => [this.#start].filter(wanted));
    const folders = [this.#start];
    for (const folder of folders) {
      if (await this.#mustStop()) return;
      const entries = await readdir(folder, { withFileTypes: true }).catch(() => void this.#unread++);
      const files: string[] = [];
      for (const entry of (entries ?? []).sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const path = join(folder, entry.name);
        if (fence.hides(path)) continue;
        if (entry.isFile()) files.push(path);
        else if (entry.isDirectory() && entry.name !== "node_modules") folders.push(path);
      }
      for (const file of inTime(() => files.filter(wanted))) {
        if (await this.#mustStop()) return;
        yield file;
      }
      this.#entries += entries?.length ?? 0;
    }
  }

  /** Also gives the rest of the process a turn. */
  async #mustStop(): Promise<boolean> {
    await setImmediate();
    this.#signal.throwIfAborted();
    this.#stopped = this.#entries > limits.SEARCH_ENTRIES || this.#place.clock.now() > this.#deadline;
    return this.#stopped;
  }

  /** A glob with a slash may start from the teammate's folder or from the one that is searched. */
  #matcherOf(glob: string): (path: string) => boolean {
    const matches = picomatch(glob, { dot: true });
    if (!glob.includes("/")) return (path) => matches(basename(path));
    const { fence } = this.#place;
    const starts = [fence.root, this.#start];
    const isNegation = glob.startsWith("!");
    return (path) => {
      const found = starts.map((start) => matches(relative(start, path).replaceAll(sep, "/")));
      return isNegation ? !found.includes(false) : found.includes(true);
    };
  }

  #linesOf(file: string): string[] {
    try {
      // Judged again, since a command may have put a link here since the folder was listed.
      return linesOf(readExisting(this.#place.fence.forReading(file)));
    } catch (error) {
      if (file === this.#start) throw error;
      this.#unread++;
      return [];
    }
  }

  #excerpt(name: string, lines: string[], hit: number): string {
    const { context } = this.#query;
    const first = Math.max(0, hit - context);
    const shown = lines.slice(first, hit + context + 1).map((line, index) => {
      const mark = first + index === hit ? ":" : "-";
      return [name, first + index + 1, shownLine(line, this.#place.mask)].join(mark);
    });
    return shown.join("\n");
  }
}

/** Models write `(?i)` as they would for ripgrep. */
function expressionOf(pattern: string): RegExp {
  const source = pattern.replace(/^\(\?i\)/, "");
  // JavaScript would take this for plain letters, and find nothing.
  if (/\[:[a-z]+:\]\]/.test(source))
    throw new Error("Classes such as [[:alpha:]] are not supported. Write [a-zA-Z], \\d, \\s or \\w.");
  return new RegExp(source, (source === pattern ? "" : "i") + (/\\p\{/i.test(source) ? "u" : ""));
}

const CALL = new Script("work()");
let scope: { work?: () => unknown } | undefined;

/** Only a script's time limit can interrupt a regular expression that backtracks without end. */
function inTime<Result>(work: () => Result): Result {
  scope ??= createContext();
  scope.work = work;
  try {
    return CALL.runInContext(scope, { timeout: limits.MATCH_SECONDS * 1000 });
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(
      `Matching took over ${limits.MATCH_SECONDS} seconds in one place. Use a simpler pattern.`,
    );
  } finally {
    scope.work = undefined;
  }
}
