import type { CardRef, CardSummary } from "@hermes-teammates/lane";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { jobOf } from "../money/account.js";
import { adviceOn, budgetRefusal, isSpent, nameOf, periodBudgets } from "../money/budgets.js";
import type { TeamRun } from "../runs/run-state.js";
import { taskOn } from "../service/lane-cards.js";
import type { InboxItem } from "./item.js";
import { cardItem } from "./of-service.js";

type Ports = Pick<Core, "ledger" | "clock">;

/** The budgets that are spent, or cannot be read. */
export async function budgetItems(ports: Ports, config: TeamConfig | undefined): Promise<InboxItem[]> {
  const item = { kind: "service", title: "" } as const;
  if (config?.moneyProblem)
    return [
      { ...item, id: "budget", heading: "No run can start", text: config.moneyProblem, commands: ["check"] },
    ];
  return (await periodBudgets(ports, config)).filter(isSpent).map((standing) => ({
    ...item,
    id: ["budget", standing.teammate, standing.period].filter(Boolean).join(":"),
    heading: `${nameOf(standing)} is spent`,
    text: adviceOn(standing),
    commands: ["stats"],
  }));
}

/** A ready card that no service starts for lack of money. */
export async function waitingCardItem(
  ports: Ports,
  config: TeamConfig,
  card: CardSummary & CardRef,
  run: TeamRun | null,
): Promise<InboxItem | null> {
  const teammate = run?.teammate ?? teammateOn(config, card);
  const refusal = teammate && (await budgetRefusal(ports, config, { teammate, job: jobOf(card) }));
  if (!refusal) return null;
  return {
    ...cardItem(card, refusal.message),
    heading: "A card waits for its budget",
    commands: ["stats"],
    teammate,
  };
}

function teammateOn(config: TeamConfig, card: CardSummary): string | undefined {
  try {
    return taskOn(config, card).teammate.name;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
