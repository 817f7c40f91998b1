import type { RunRow } from "@hermes-teammates/team";
import type { ComponentChildren, JSX } from "preact";
import { runHref } from "../data/route.js";
import { titleOf, tokensOf } from "../data/runs.js";
import { Elapsed } from "./elapsed.js";
import { roughly } from "./format.js";
import { useOneTabStop } from "./keys.js";
import { Status } from "./status.js";

interface Props {
  runs: RunRow[];
  now: number;
  /** The one column in which lists of runs differ. */
  column: { title: string; cell(run: RunRow): ComponentChildren };
  /** What was searched for, to mark in each row's passage. */
  search?: string;
}

export function RunTable({ runs, now, column, search = "" }: Props): JSX.Element {
  return (
    <div class="panel flush" {...useOneTabStop<HTMLDivElement>()}>
      <table class="runs">
        <thead>
          <tr>
            <th class="who">Teammate</th>
            <th>Goal</th>
            <th class="state">Status</th>
            <th class="extra">{column.title}</th>
            <th class="figure">Elapsed</th>
            <th class="figure">Tokens</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={run.run_id}>
              <td class="who">{run.teammate}</td>
              <td class="goal">
                <a class="clamp" href={runHref(run.run_id)}>
                  <Marked text={titleOf(run)} search={search} />
                </a>
                {run.match && run.match.passage !== titleOf(run) && (
                  <p class="muted">
                    In its {run.match.in}: <Marked text={run.match.passage} search={search} />
                  </p>
                )}
              </td>
              <td class="state">
                <Status run={run} />
              </td>
              <td class="extra">{column.cell(run)}</td>
              <td class="figure">
                <Elapsed run={run} now={now} />
              </td>
              <td class="figure tokens">{roughly(tokensOf(run))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The ledger folds case in more ways than this. A text that it alone can match is shown with no mark. */
function Marked({ text, search }: { text: string; search: string }): JSX.Element {
  const found = new RegExp(search.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "iu").exec(text);
  if (!found?.[0]) return <>{text}</>;
  return (
    <>
      {text.slice(0, found.index)}
      <mark>{found[0]}</mark>
      {text.slice(found.index + found[0].length)}
    </>
  );
}
