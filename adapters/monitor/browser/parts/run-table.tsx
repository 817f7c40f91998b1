import type { RunRow } from "@hermes-teammates/team";
import type { ComponentChildren, JSX } from "preact";
import { runHref } from "../data/route.js";
import { tokensOf } from "../data/runs.js";
import { Elapsed } from "./elapsed.js";
import { roughly } from "./format.js";
import { Status } from "./status.js";

interface Props {
  runs: RunRow[];
  now: number;
  /** The one column in which lists of runs differ. */
  column: { title: string; cell(run: RunRow): ComponentChildren };
}

export function RunTable({ runs, now, column }: Props): JSX.Element {
  return (
    <div class="panel flush">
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
                  {run.goal}
                </a>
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
