import type { Liveness } from "@hermes-teammates/team";
import type { ProcessFacts, Shim } from "./shim.js";

const NAME = /^hermes\|(?<space>.+)\|(?<pid>[1-9]\d*)\|(?<start>\d*)$/;
/** The first release named no machine, and its owners are taken to be on this one. */
const FIRST_NAME = /^(?<pid>[1-9]\d*):(?<start>\d*)$/;

export function ownerName({ space, pid, start }: ProcessFacts): string {
  return ["hermes", space, pid, start].join("|");
}

/** Asks Hermes whether an owner lives. In any doubt it is alive but not proven, and its lease decides. */
export function hermesLiveness(shim: Pick<Shim, "call">): Required<Liveness> {
  async function probe(owner: string): Promise<"alive" | "dead" | "unknown"> {
    const { space, pid, start } = (NAME.exec(owner) ?? FIRST_NAME.exec(owner))?.groups ?? {};
    if (!pid) return "unknown";
    // Our own Hermes may have gone, and we must still be able to close.
    const now = await shim.call("hermes.process", { pid: Number(pid) }).catch(() => null);
    if (!now || (space && space !== now.space)) return "unknown";
    if (!now.exists) return "dead";
    if (!start || !now.start) return "unknown";
    return start === now.start ? "alive" : "dead";
  }

  return {
    isAlive: async (owner) => (await probe(owner)) !== "dead",
    isProvenAlive: async (owner) => (await probe(owner)) === "alive",
  };
}
