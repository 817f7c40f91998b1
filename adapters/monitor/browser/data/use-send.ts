import type { Reply } from "@hermes-teammates/team";
import { useRef, useState } from "preact/hooks";
import type { PageAction } from "../../src/wire.js";
import type { Failure } from "./request.js";
import { sendAction } from "./send-action.js";

export interface Sender {
  sending: boolean;
  failure: Failure | null;
  /** Gives the reply if it worked. */
  send(action: PageAction): Promise<Reply | null>;
}

/** Sends one action at a time. */
export function useSend(): Sender {
  const [state, setState] = useState<Omit<Sender, "send">>({ sending: false, failure: null });
  // State changes only at the next render, and a second click can come sooner.
  const locked = useRef(false);
  return {
    ...state,
    async send(action) {
      if (locked.current) return null;
      locked.current = true;
      setState({ sending: true, failure: null });
      const answer = await sendAction(action);
      locked.current = false;
      setState({ sending: false, failure: answer.ok ? null : answer });
      return answer.ok ? (answer.value as Reply) : null;
    },
  };
}
