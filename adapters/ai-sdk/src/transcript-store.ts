import { randomUUID } from "node:crypto";
import type { Ledger } from "@hermes-teammates/ledger";
import type { RunStore } from "@hermes-teammates/team";
import type { ModelMessage } from "ai";
import type { Transcript } from "./transcript.js";

// The ledger prunes the documents whose names start with this, together with the run's steps.
const HEAD = "transcript";

/** Written at every save, so it holds nothing large. The rest are documents named `PARTS.system` and `PARTS.0` on. */
interface Head extends Omit<Transcript, "system" | "messages"> {
  format: 2;
  parts: string;
  count: number;
  ahead: ModelMessage[];
}

/** In releases up to 2.1, a transcript was one document. */
type Stored = Head | (Transcript & { format: 1 });

/** `ahead` is read as the end of the messages, until the next save. */
export type SaveTranscript = (transcript: Transcript, ahead?: ModelMessage[]) => Promise<void>;

/** Saves one child's transcript. A message is written once, and again only if another takes its place. */
export function transcriptSaver(store: RunStore): SaveTranscript {
  // A run may have a second child, which must not write into the first one's transcript.
  const parts = `${HEAD}.${randomUUID().slice(0, 8)}`;
  let saved: ModelMessage[] | undefined;
  return async ({ system, messages, ...state }, ahead = []) => {
    const changed = messages.flatMap((message, index) =>
      message === saved?.[index] ? [] : [[`${parts}.${index}`, message]],
    );
    const head: Head = { ...state, format: 2, parts, count: messages.length, ahead };
    // The head is last, so that it never names what a store without `saveAll` has yet to write.
    const documents = {
      ...(!saved && { [`${parts}.system`]: system }),
      ...Object.fromEntries(changed),
      [HEAD]: head,
    };
    if (store.saveAll) await store.saveAll(documents);
    else for (const [name, value] of Object.entries(documents)) await store.save(name, value);
    saved = messages;
  };
}

/** For a child that is launched without a team, which would give a store that checks its lease. */
export function storeIn(ledger: Ledger, runId: string): RunStore {
  const saveAll = async (documents: Record<string, unknown>): Promise<void> => {
    if (!(await ledger.update(runId, () => ({ documents }))))
      throw new Error(`Run ${runId} is not in the ledger.`);
  };
  return { saveAll, save: (name, value) => saveAll({ [name]: value }) };
}

/** Null if there is none to go on from, as when it has been pruned. */
export async function loadTranscript(ledger: Ledger, runId: string): Promise<Transcript | null> {
  const stored = (await ledger.document(runId, HEAD)) as Stored | null;
  const run = await ledger.get(runId);
  const hasAnswered = run?.status === "succeeded" || run?.status === "needs_input";
  // If the last save failed, a model that went on from here would not know its own answer.
  if (stored) return stored.midTask && hasAnswered ? null : assemble(ledger, runId, stored);
  // A retry that never began must not hide the work of the run before it. One that did work was pruned.
  if (run?.kind !== "retry" || !run.previousRunId || hasAnswered || run.progress?.tools.length) return null;
  const before = await ledger.get(run.previousRunId);
  return before?.roleHash === run.roleHash ? loadTranscript(ledger, before.id) : null;
}

async function assemble(ledger: Ledger, runId: string, stored: Stored): Promise<Transcript | null> {
  if (stored.format !== 2) return stored.format === 1 ? stored : null;
  const { format, parts, count, ahead, ...state } = stored;
  const names = ["system", ...Array(count).keys()];
  const documents = await Promise.all(names.map((name) => ledger.document(runId, `${parts}.${name}`)));
  if (documents.includes(null)) return null;
  const [system, ...messages] = documents as [string, ...ModelMessage[]];
  return { ...state, system, messages: [...messages, ...ahead] };
}
