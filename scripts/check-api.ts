// Fails if a package's public API differs from its snapshot in api/. With --write it refreshes them.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { ROOT, type WorkspacePackage, workspacePackages } from "./workspace.js";

const SNAPSHOTS = join(ROOT, "api");
const scratch = mkdtempSync(join(tmpdir(), "teammates-api-"));
const entryOf = ({ folder }: WorkspacePackage): string => join(folder, "dist/index.d.ts");

function configOf(owner: WorkspacePackage): ExtractorConfig {
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    strict: true,
    skipLibCheck: true,
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(owner.folder, "package.json"),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entryOf(owner),
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entryOf(owner)] } },
      apiReport: {
        enabled: true,
        reportFileName: owner.name,
        reportFolder: scratch,
        reportTempFolder: join(scratch, "drafts"),
        // A type that an export mentions is public, whether or not it is exported itself.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

function snapshotOf(owner: WorkspacePackage, compilerState: CompilerState): string {
  const config = configOf(owner);
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback(message) {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (!succeeded) throw new Error(`The declarations of ${owner.name} could not be read.`);
  // Which declarations have a doc comment is no part of the API.
  return readFileSync(join(scratch, `${owner.name}.api.md`), "utf8").replace(
    /^ *\/\/ (@public|\(undoc|\(No @).*\n/gm,
    "",
  );
}

function currentSnapshots(): Map<string, string> {
  const published = workspacePackages().filter(({ isPublished }) => isPublished);
  const additionalEntryPoints = published.map(entryOf);
  const compilerState = CompilerState.create(configOf(published[0] as WorkspacePackage), {
    additionalEntryPoints,
  });
  return new Map(published.map((owner) => [`${owner.name}.api.md`, snapshotOf(owner, compilerState)]));
}

try {
  const current = currentSnapshots();
  mkdirSync(SNAPSHOTS, { recursive: true });
  const committed = new Map(
    readdirSync(SNAPSHOTS).map((file) => [file, readFileSync(join(SNAPSHOTS, file), "utf8")]),
  );
  const stale = [...new Set([...current.keys(), ...committed.keys()])].filter(
    (file) => current.get(file) !== committed.get(file),
  );
  if (stale.length === 0) console.log(`The public API of ${current.size} packages matches api/.`);
  else if (process.argv.includes("--write")) {
    for (const file of stale) {
      const text = current.get(file);
      if (text) writeFileSync(join(SNAPSHOTS, file), text);
      else rmSync(join(SNAPSHOTS, file));
    }
    console.log(`Refreshed in api/: ${stale.join(", ")}.`);
  } else {
    console.error(
      `The public API has changed: ${stale.join(", ")}. Run pnpm check:api --write and review the diff.`,
    );
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
