import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { ChangedFile } from "../../src/run/wire.js";
import { TeamContext } from "../data/team-context.js";
import { useStored } from "../data/use-stored.js";
import { count } from "../parts/format.js";
import type { Comments } from "./comments.js";
import { Lines } from "./lines.js";

const MORE_LINES = 1000;
const STATUSES = { added: "New", deleted: "Deleted", renamed: "Renamed", modified: "" };
const MODES: Record<string, string> = {
  100644: "a plain file",
  100755: "executable",
  120000: "a symbolic link",
  160000: "a submodule",
};

interface Props {
  runId: string;
  file: ChangedFile;
  /** Tells this file from the same one in another comparison. */
  name: string;
  /** How many of its lines are drawn before any are asked for. */
  share: number;
  comments: Comments | null;
}

export function linesIn({ hunks }: ChangedFile): number {
  return (hunks ?? []).reduce((total, { lines }) => total + lines.length, 0);
}

export function FileChange({ runId, file, name, share, comments }: Props): JSX.Element {
  const [asked, setAsked] = useStored(`lines ${name}`, 0);
  const limit = share + asked;
  const left = linesIn(file) - limit;
  const remark = remarkOn(file, `${useContext(TeamContext)?.command} diff ${runId}`);
  return (
    <details class={`panel flush file ${file.isText ? "prose" : ""}`} open>
      <summary>
        <FileName file={file} />
      </summary>
      {remark && <p class="file-remark muted">{remark}</p>}
      {file.hunks && limit > 0 && (
        <Lines runId={runId} path={file.path} hunks={file.hunks} limit={limit} comments={comments} />
      )}
      {left > 0 && (
        <div class="toolbar more">
          <span class="muted">
            {count(left)} {limit > 0 && "more "}
            {left === 1 ? "line is" : "lines are"} not shown.
          </span>
          <div class="tools">
            {left > MORE_LINES && (
              <button type="button" class="button" onClick={() => setAsked((now) => now + MORE_LINES)}>
                Show {count(MORE_LINES)}
              </button>
            )}
            <button type="button" class="button" onClick={() => setAsked((now) => now + left)}>
              Show all
            </button>
          </div>
        </div>
      )}
    </details>
  );
}

export function FileName({ file }: { file: ChangedFile }): JSX.Element {
  return (
    <>
      <code class="path">{file.from ? `${file.from} → ${file.path}` : file.path}</code>
      <span class="muted">{STATUSES[file.status]}</span>
      {file.added !== null && <Counts files={[file]} />}
    </>
  );
}

export function Counts({ files }: { files: ChangedFile[] }): JSX.Element {
  const sum = (name: "added" | "removed"): string =>
    count(files.reduce((total, file) => total + (file[name] ?? 0), 0));
  return (
    <span class="counts">
      <span class="good">+{sum("added")}</span> <span class="bad">−{sum("removed")}</span>
    </span>
  );
}

function remarkOn({ hunks, added, status, modes, isText }: ChangedFile, command: string): string {
  const mode =
    modes?.to && (modes.from || modes.to !== "100644") && `It is now ${MODES[modes.to] ?? modes.to}.`;
  const content = (): string | false => {
    if (hunks?.length) return false;
    if (isText) return "The two texts differ too much to compare.";
    if (!hunks)
      return `${added === null ? "A binary file, or one that holds a NUL. It is too" : "Too"} large to show here: run ${command}`;
    if (added === null) return "A binary file.";
    return status === "added" || status === "deleted" ? "An empty file." : "Its content is the same.";
  };
  return [content(), mode].filter(Boolean).join(" ");
}
