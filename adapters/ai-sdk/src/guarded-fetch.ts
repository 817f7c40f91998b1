const MIB = 1024 * 1024;
const MAX_REPLY_MIB = 128;
const MAX_ERROR_MIB = 1;
const TAIL_BYTES = 64;
const DONE = /(^|[\r\n])data: ?\[DONE\]\s*$/;

/** The field of the chunk that stands for `[DONE]`, which the AI SDK reads and does not pass on. */
export const DONE_FIELD = "teammates_stream_done";

/** Trying again would only pay for the same flood. */
export class ReplyTooLarge extends Error {}

/**
 * A `fetch` for an OpenAI-compatible provider. It bounds a response that the AI SDK would buffer without end,
 * and lets the host tell a whole stream that names no `finish_reason` from one that was cut.
 */
export const guardedFetch: typeof fetch = async (input, init) => {
  const response = await fetch(input, init);
  if (!response.body) return response;
  const [what, maxMib] = response.ok
    ? ["The provider's response", MAX_REPLY_MIB]
    : [`The provider's error (HTTP ${response.status})`, MAX_ERROR_MIB];
  let bytes = 0;
  let tail = Buffer.alloc(0);
  const guard = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > maxMib * MIB) throw new ReplyTooLarge(`${what} passed ${maxMib} MiB without ending.`);
      tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
      stream.enqueue(chunk);
    },
    flush(stream) {
      if (DONE.test(tail.toString()))
        stream.enqueue(Buffer.from(`\n\ndata: {"choices":[],"${DONE_FIELD}":true}\n\n`));
    },
  });
  return new Response(response.body.pipeThrough(guard), response);
};
