import type { RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import type { Snapshot } from "../../src/wire.js";
import { href } from "../data/route.js";
import { UNKNOWN } from "../parts/format.js";
import { Empty, Notice, Section } from "../parts/layout.js";
import { RunTable } from "../parts/run-table.js";
import { Lane } from "./lane.js";
import { MergeQueue } from "./merge-queue.js";
import { Timeline } from "./timeline.js";
import { Waiting } from "./waiting.js";

const CURRENT_TOOL = {
  title: "Current tool",
  cell: (run: RunRow): JSX.Element => <code>{run.progress?.tools.at(-1) ?? UNKNOWN}</code>,
};

export function NowView({ team, params }: { team: Snapshot; params: URLSearchParams }): JSX.Element {
  const { live } = team;
  const unready = team.teammates.filter((one) => one.on_this_host?.can_launch === false);
  return (
    <>
      <h1 class="unseen">Now</h1>
      {team.problems.length + team.invalid.length + unready.length > 0 && (
        <Notice tone="waiting">
          The settings have a problem. <a href={href("team")}>See what is wrong</a>
        </Notice>
      )}
      <Waiting team={team} showsAll={params.has("inbox")} />
      <Lane lane={team.lane} />
      <MergeQueue merges={team.merges} />
      <Section title="Live runs" aside={live.length > 0 && "Open a run to steer or stop it"}>
        {live.length === 0 ? (
          <Empty>Nobody is working. A run appears here as soon as it is assigned.</Empty>
        ) : (
          <RunTable runs={live} now={team.now} column={CURRENT_TOOL} />
        )}
      </Section>
      <Timeline team={team} params={params} />
    </>
  );
}
