import { type Card, type Claim, newestHandOff } from "@hermes-teammates/lane";
import { RESULT_OF, TEAMMATES } from "../teammates.js";
import type { World } from "../world.js";

const ONE_HAND_OFF = "3 one hand-off";

/** The board took a hand-off. Its text says whose it is, and the claim says who held the card. */
export function checkHandOff(
  world: World,
  { claimer: holder }: Claim,
  kind: "review" | "blocked",
  text: string,
): void {
  const [run] = world.truth.runsIn(text);
  world.require(
    run && holder.endsWith(run.order.id),
    ONE_HAND_OFF,
    `"${text}" landed on a card held by ${holder}`,
  );
  if (!run) return;
  const { id } = run.order;
  // No board can fence a claim. One from a process that another has overtaken is ended by a second block.
  if (kind === "blocked" && run.wasOrphaned && run.handOffs[0] === "blocked") {
    world.truth.blockedLate.add(id);
    return;
  }
  world.require(run.handOffs.push(kind) === 1, ONE_HAND_OFF, `${id} was handed off twice`);
  if (kind === "blocked") return;
  const delivered = run.children.at(-1)?.delivered;
  const isGenuine = delivered?.status === "succeeded" && delivered.text?.startsWith(text);
  world.require(isGenuine, ONE_HAND_OFF, `${id} handed over what its child did not deliver`);
}

/** The board took a team's approval of the result that was in Review. */
export function checkApproval(world: World, before: Card | null, note: string): void {
  const [run] = world.truth.runsIn((before && newestHandOff(before)?.summary) ?? "", RESULT_OF);
  const { history } = world.truth;
  const unlanded = run?.head && history.added(history.branches.get("main") ?? "", run.head);
  world.require(
    !unlanded?.length,
    "7 only what passed lands",
    `${before?.id} was completed before its work had landed`,
  );
  if (note.includes("a person")) {
    world.require(run?.approvalAsked, "approval", `nobody approved the result of ${run?.order.id}`);
    return;
  }
  const gate = TEAMMATES[run?.order.teammate ?? ""]?.review;
  const passed =
    gate?.approve &&
    (!gate.check || run?.judgements.has("check passed")) &&
    (!gate.by || run?.judgements.has("review passed"));
  world.require(passed, "approval", `${before?.id} was approved with the result of ${run?.order.id}`);
  world.reach(`gate: approved for ${run?.order.teammate}`);
}
