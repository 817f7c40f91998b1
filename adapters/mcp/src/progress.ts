import type { TeamEvents } from "@hermes-teammates/team";
import type { Setup } from "./options.js";

type Run = TeamEvents["changed"][0];

/** Reports each change to the conversation's runs, and a heartbeat, until the returned function is called. */
export function followProgress(
  { team, conversation, heartbeatSeconds }: Setup,
  send: (update: { progress: number; message: string }) => void,
): () => void {
  // The protocol asks for a number that only rises, and nobody knows how many steps a teammate will take.
  let progress = 0;
  let latest = "Waiting for teammates.";
  const report = (): void => send({ progress: ++progress, message: latest });
  const heartbeat = setInterval(report, heartbeatSeconds * 1000);
  const stopListening = team.on("changed", (run) => {
    if (run.conversation !== conversation || describe(run) === latest) return;
    latest = describe(run);
    report();
  });
  return () => {
    clearInterval(heartbeat);
    stopListening();
  };
}

function describe({ teammate, id, status, receipt, progress }: Run): string {
  const tool = status === "running" && progress?.tools.at(-1);
  const details = [status, receipt.apiCalls && `step ${receipt.apiCalls}`, tool];
  return `${teammate} (${id}): ${details.filter(Boolean).join(", ")}`;
}
