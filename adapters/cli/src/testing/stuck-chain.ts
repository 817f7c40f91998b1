import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { project } from "./project.js";

/** A project with a one-step `plan.yaml`, whose model does not answer its first request. */
export async function stuckChain(settings = {}) {
  let asked: () => void;
  const working = new Promise((resolve) => {
    asked = () => resolve(null);
  });
  const made = await project({ teammates: { scout: { review: { approve: true } } }, ...settings }, () =>
    made.requests.length === 1 ? new Promise(asked) : "Found it.",
  );
  const file = made.write("plan.yaml", { steps: [{ teammate: "scout", title: "Research" }] });
  const ledgerPath = join(made.folder, ".teammates", "ledger.db");

  /** The first run and its card as they are stored. Unlike a command, this settles nothing. */
  async function stored() {
    const ledger = await openLedger(ledgerPath);
    const board = await openBoard(join(made.folder, ".teammates", "board.db"));
    const [run] = await ledger.list({ order: "oldest" });
    const card = run.cardId && (await board.getCard({ board: run.board, id: run.cardId }));
    await Promise.all([ledger.close(), board.close()]);
    return { id: run.id, status: run.status, card: card?.status };
  }

  return { ...made, file, ledgerPath, working, stored };
}
