import type { ToolSet } from "ai";
import type { Place } from "./define-tool.js";
import { patch, readFile, writeFile } from "./file-tools.js";
import { searchFiles } from "./search-files.js";
import { terminal } from "./terminal.js";

/** What the built-in file tools must keep away from, beyond `.git` and `.teammates`. */
export interface BuiltInOptions {
  /** Files and folders that they neither read nor write. */
  hidden?: readonly string[];
  /** Files and folders that they do not write, except in a worktree. Asked at each write. */
  readOnly?(): readonly string[];
}

/** With Hermes' names, so that one roster serves both hosts. */
export function builtInToolsets(place: Place): Record<string, ToolSet> {
  return {
    file: {
      read_file: readFile(place),
      write_file: writeFile(place),
      patch: patch(place),
      search_files: searchFiles(place),
    },
    terminal: { terminal: terminal(place) },
  };
}
