import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { createRosterLoader, type LoadedRoster, type RosterSources } from "../index.js";

type Files = Record<string, string | Uint8Array>;

/** A folder with these files, removed after the test. */
export function homeWith(files: Files): string {
  const home = mkdtempSync(join(tmpdir(), "roster-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), content);
  }
  return home;
}

export function loadFiles(files: Files, sources: Partial<RosterSources> = {}): LoadedRoster {
  return createRosterLoader().load({ home: homeWith(files), rolesDirs: ["."], ...sources });
}

export function markdown(frontMatter: string, body = "Do the work."): string {
  return `---\n${frontMatter}\n---\n\n${body}\n`;
}

export function names(list: { name: string }[]): string[] {
  return list.map(({ name }) => name);
}
