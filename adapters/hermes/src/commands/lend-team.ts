import { Readable } from "node:stream";
import type { TeamLender } from "@hermes-teammates/cli";
import type { Shim } from "../shim.js";
import type { Profile } from "../sidecar/profile.js";

/** The profile's team, for the commands that do work. Hermes closes it when the command ends. */
export function teamLender(
  profile: Profile,
  { folder, isFed }: { folder: string; isFed: boolean },
): TeamLender {
  return {
    folder,
    // Work that goes on unattended starts in the last folder of its conversation.
    conversation: `terminal:${folder}`,
    config: () => profile.config(),
    stdin: {
      isFed: () => isFed,
      open: () => Readable.from(standardInput(profile.shim), { objectMode: false }),
    },
    async lend(work) {
      const { team, ledger } = await profile.open();
      profile.standsIn = true;
      await work({ team, ledger, host: profile.host, rights: { toolsets: null, folder } });
    },
  };
}

async function* standardInput(shim: Shim): AsyncGenerator<Buffer> {
  for (;;) {
    const bytes = await shim.call("command.read", {});
    if (!bytes) return;
    yield Buffer.from(bytes, "latin1");
  }
}
