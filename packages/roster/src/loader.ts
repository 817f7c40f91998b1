import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { assemble, type Part } from "./assemble.js";
import { createFileCache } from "./file-cache.js";
import { readRosterFile, readSetting } from "./parse-roster.js";
import { located } from "./problem.js";
import { findRoleFiles } from "./role-files/find.js";
import { withFolderNames } from "./role-files/names.js";
import { readRoleFile, refuseRoleFile } from "./role-files/read.js";
import type { Roster } from "./teammate.js";

/** Where teammates are defined. Paths may start with `~`. */
export interface RosterSources {
  /** The folder that relative paths start from. */
  home: string;
  /** The inline roster, as `parseRoster` takes it. */
  teammates?: unknown;
  /** A YAML or JSON file that replaces `teammates`. */
  rosterFile?: string | null;
  /** Folders of role files, searched recursively, or single role files. */
  rolesDirs?: string[];
  /** The models that names such as `sonnet` in role files stand for. */
  modelAliases?: Record<string, string>;
}

/** A roster with the places that it came from. Later loads share its parts, so do not change it. */
export interface LoadedRoster extends Roster {
  /** The resolved `rosterFile`. */
  file: string | null;
  /** Every file and folder whose state decides this result, missing ones too. */
  paths: string[];
  /** Markdown and TOML files that define no teammate, such as a README, each with the reason. */
  skipped: string[];
}

/** Loads a roster as often as needed. */
export interface RosterLoader {
  /** The roster as it is now. Bad input is reported, never thrown. */
  load(sources: RosterSources): LoadedRoster;
}

/** A loader that sees every edit at once, and parses nothing twice. */
export function createRosterLoader(): RosterLoader {
  const setting = rememberLast(readSetting);
  const rosterFiles = createFileCache<Part>({
    parse: readRosterFile,
    refuse: (reason, path) => ({ entries: [], errors: [located(path, null, `roster file: ${reason}`)] }),
  });

  const roleFiles = rememberLast((aliases: Record<string, string>) =>
    createFileCache<Part>({
      parse: (text, path) => readRoleFile(text, path, aliases),
      refuse: refuseRoleFile,
    }),
  );

  return {
    load(sources): LoadedRoster {
      const named = sources.rosterFile?.trim();
      const file = named ? resolvePath(named, sources.home) : null;
      const files = file ? [file] : [];
      const inline = rosterFiles(files)[0] ?? setting(sources.teammates);
      const roots = (sources.rolesDirs ?? []).map((path) => path.trim()).filter((path) => path !== "");
      const folders = roots.map((path) => resolvePath(path, sources.home));
      const found = findRoleFiles(folders);
      const roles = withFolderNames(roleFiles(sources.modelAliases ?? {})(found.files), folders);
      return {
        ...assemble(inline, [{ entries: [], errors: found.errors }, ...roles]),
        file,
        paths: [...files, ...found.paths],
        skipped: roles.flatMap((part) => part.skipped ?? []),
      };
    },
  };
}

/** A path from the settings, which may start with `~`, or be relative to `home`. */
export function resolvePath(path: string, home: string): string {
  return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : resolve(home, path);
}

/** Compares with a copy, so that an input changed in place counts as new. */
function rememberLast<I, O>(compute: (input: I) => O): (input: I) => O {
  let last: { input: I; output: O } | undefined;
  return (input) => {
    if (!last || !isDeepStrictEqual(last.input, input)) {
      const copy = structuredClone(input);
      last = { input: copy, output: compute(copy) };
    }
    return last.output;
  };
}
