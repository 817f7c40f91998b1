import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";

const GOODBYE_MS = 2000;
const CONNECTION_CLOSED = -32_000;
const BROKE_OFF = "its reply broke off";

export interface HttpSetup {
  url: string;
  headers: Record<string, string>;
  maxBytes: number;
  /** A reply has passed `maxBytes`, and is given up. */
  onFlood(): void;
}

/** Streamable HTTP, with the bounds that a server on stdio has. Its headers never leave the server's origin. */
export class HttpTransport extends StreamableHTTPClientTransport {
  constructor(setup: HttpSetup) {
    const { url, headers } = setup;
    super(new URL(url), { requestInit: { headers }, redirectPolicy: "same-origin", fetch: bounded(setup) });
  }

  /** The client would wait out its whole timeout for a reply whose stream has ended. */
  override send(
    message: JSONRPCMessage | JSONRPCMessage[],
    options?: Parameters<StreamableHTTPClientTransport["send"]>[1],
  ): Promise<void> {
    if (!isJSONRPCRequest(message)) return super.send(message, options);
    const onRequestStreamEnd = (): void => {
      options?.onRequestStreamEnd?.();
      // The client ignores this for a request that has its answer.
      this.onmessage?.({
        jsonrpc: "2.0",
        id: message.id,
        error: { code: CONNECTION_CLOSED, message: BROKE_OFF },
      });
    };
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  /** Lets the server forget the session, if it answers soon. */
  async sayGoodbye(): Promise<void> {
    const late = new Promise((resolve) => setTimeout(resolve, GOODBYE_MS).unref());
    await Promise.race([this.terminateSession().catch(() => {}), late]);
  }
}

function bounded({ maxBytes, onFlood }: HttpSetup): typeof fetch {
  return async (input, init) => {
    // Nobody here listens to what a server says unasked, so that stream is not opened.
    if (init?.method === "GET" && !new Headers(init.headers).has("last-event-id"))
      return new Response(null, { status: 405 });
    const response = await fetch(input, init);
    if (!response.body) return response;
    let bytes = 0;
    const guard = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        if (bytes <= maxBytes) return stream.enqueue(chunk);
        onFlood();
        stream.error(new Error("its reply was too large"));
      },
    });
    return new Response(response.body.pipeThrough(guard), response);
  };
}

export function statusOf(error: unknown): number | null {
  return error instanceof SdkHttpError ? error.status : null;
}

/** Why the connection was lost, if that is what the error means. */
export function lossIn(error: unknown): string | null {
  if (error instanceof TypeError && error.cause)
    return Object(error.cause).code ?? Object(error.cause).message;
  return String(Object(error).message).endsWith(BROKE_OFF) ? BROKE_OFF : null;
}
