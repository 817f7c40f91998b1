import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { JSONRPCClient, JSONRPCErrorException, JSONRPCServer, JSONRPCServerAndClient } from "json-rpc-2.0";
import type { Shim } from "../shim.js";

/** The shim holds to the same limit. */
export const MAX_FRAME_BYTES = 16 * 1024 * 1024;
const GONE = "Hermes has exited.";

/** Speaks JSON-RPC with the shim, one frame to a line. `closed` resolves when Hermes goes away. */
export function connect(input: Readable, output: Writable): { shim: Shim; closed: Promise<void> } {
  let open = true;
  const send = (message: unknown): void => {
    const frame = `${JSON.stringify(message)}\n`;
    if (!open) throw new Error(GONE);
    if (Buffer.byteLength(frame) > MAX_FRAME_BYTES)
      throw new Error(`A message passes ${MAX_FRAME_BYTES} bytes.`);
    output.write(frame);
  };
  const peer = new JSONRPCServerAndClient(
    new JSONRPCServer(),
    new JSONRPCClient(async (message) => send(message)),
  );
  // A broken pipe comes with the end of the input, which is handled below.
  output.on("error", () => {});

  const lines = createInterface({ input });
  lines.on("line", (line) => {
    // Hermes was killed in the middle of this frame if it does not parse.
    new Promise((resolve) => resolve(peer.receiveAndSend(JSON.parse(line)))).catch((error) => {
      if (open) console.error(`Could not handle a frame: ${error}`);
    });
  });
  const closed = new Promise<void>((resolve) => {
    lines.on("close", () => {
      open = false;
      peer.rejectAllPendingRequests(GONE);
      resolve();
    });
  });

  const shim: Shim = {
    async call(method, params) {
      try {
        return await peer.request(method, params);
      } catch (error) {
        if (!(error instanceof JSONRPCErrorException) || typeof error.data !== "string") throw error;
        throw Object.assign(new Error(error.message), { name: error.data });
      }
    },
    notify: (method, params) => peer.notify(method, params),
    handle: (method, handler) => peer.addMethod(method, handler),
  };
  return { shim, closed };
}
