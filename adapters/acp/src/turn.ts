import type * as acp from "@agentclientprotocol/sdk/unstable";
import type { Clock, ModelCall } from "@hermes-teammates/team";
import { MESSAGE_CHARS } from "./limits.js";
import { type Call, changesFiles } from "./permissions.js";
import type { NewStep } from "./step-log.js";

const RECENT_TOOLS = 8;

export interface TurnListener {
  onStep(step: NewStep): void;
  /** A tool call has succeeded. */
  onDone(call: Call): void;
  onFlood(): void;
}

interface OpenCall {
  call: Call;
  startedAt: number;
  /** The name under which it has become a step. */
  tool?: string;
}

/** Makes steps of one turn's updates, and tells its last message from the remarks before it. */
export class Turn {
  /** Oldest first. */
  readonly remarks: string[] = [];
  /** The most recent, oldest first. */
  tools: string[] = [];

  readonly #clock: Clock;
  readonly #listener: TurnListener;
  readonly #open = new Map<string, OpenCall>();
  readonly #closed = new Set<string>();
  #text = "";
  #reasoning = "";
  #messageId: string | null = null;

  constructor(clock: Clock, listener: TurnListener) {
    this.#clock = clock;
    this.#listener = listener;
  }

  /** What it has said since its last tool call, in its newest message. */
  get answer(): string {
    return this.#text.trim();
  }

  /** What it says in the middle of an edit is no answer, so the team asks it once more. */
  texts({ hasSucceeded }: { hasSucceeded: boolean }): { text: string | null; earlierTexts: string[] } {
    const { answer, remarks } = this;
    if (!hasSucceeded) return { text: answer || (remarks.at(-1) ?? null), earlierTexts: remarks };
    const isEditing = [...this.#open.values()].some(
      ({ call }) => call.status === "in_progress" && changesFiles(call),
    );
    return isEditing
      ? { text: null, earlierTexts: [...remarks, answer] }
      : { text: answer || null, earlierTexts: remarks };
  }

  get usedTools(): boolean {
    return this.#open.size + this.#closed.size > 0;
  }

  hear(update: acp.SessionUpdate): void {
    switch (update.sessionUpdate) {
      case "agent_message_chunk":
        this.#say(update);
        break;
      case "agent_thought_chunk":
        this.#reasoning += textOf(update.content);
        break;
      case "tool_call":
        // Some models use an id again.
        this.#closed.delete(update.toolCallId);
        this.#track(update);
        break;
      case "tool_call_update":
        // An update to a call that was never announced closes a permission request, and is no call of its own.
        if (this.#open.has(update.toolCallId) || update.kind) this.#track(update);
        break;
      case "plan":
        this.#note(
          ["Its plan:", ...update.entries.map((one) => `[${one.status}] ${one.content}`)].join("\n"),
        );
        break;
      case "notice":
        this.#note(`It gave notice: ${[update.title, update.description].filter(Boolean).join(". ")}`);
        break;
      case "current_mode_update":
        this.#note(`It switched to the mode "${update.currentModeId}".`);
        break;
    }
    if (this.#text.length + this.#reasoning.length > MESSAGE_CHARS) this.#listener.onFlood();
  }

  /** All that is known of the call that a permission request is about. */
  askedAbout(update: acp.ToolCallUpdate): Call {
    const open = this.#open.get(update.toolCallId);
    if (!open) return update;
    open.call = merged(open.call, update);
    this.#tell(update.toolCallId, open);
    return open.call;
  }

  /** The last step, which carries what the whole turn used. */
  finish(call: Omit<ModelCall, "type">): void {
    for (const [id, open] of this.#open) this.#tell(id, open);
    this.#listener.onStep({ type: "model", text: this.answer, reasoning: this.#reasoning, ...call });
  }

  #say({ content, messageId }: acp.ContentChunk): void {
    const text = textOf(content);
    const isAnother = messageId && messageId !== this.#messageId && this.answer;
    if (isAnother && !text.trim()) return;
    if (isAnother) this.#endRemark();
    this.#messageId = messageId ?? this.#messageId;
    this.#text += text;
  }

  #endRemark(): void {
    const [text, reasoning] = [this.answer, this.#reasoning];
    [this.#text, this.#reasoning, this.#messageId] = ["", "", null];
    if (text) this.remarks.push(text);
    if (text || reasoning.trim())
      this.#listener.onStep({ type: "model", text, reasoning, tokens: null, chargedLater: true });
  }

  #track(update: acp.ToolCallUpdate): void {
    const id = update.toolCallId;
    if (this.#closed.has(id)) return;
    const known = this.#open.get(id);
    if (!known) this.#endRemark();
    const open = known ?? { call: {}, startedAt: this.#clock.now() };
    const call = merged(open.call, update);
    this.#open.set(id, Object.assign(open, { call }));
    // While it is pending, its arguments may still be arriving.
    if (call.status === "pending") return;
    const tool = this.#tell(id, open);
    if (call.status !== "completed" && call.status !== "failed") return;
    this.#open.delete(id);
    this.#closed.add(id);
    const [seconds, failed] = [this.#clock.now() - open.startedAt, call.status === "failed"];
    this.#listener.onStep({ type: "tool_result", callId: id, tool, seconds, result: resultOf(call), failed });
    if (!failed) this.#listener.onDone(call);
  }

  #tell(callId: string, open: OpenCall): string {
    if (open.tool) return open.tool;
    const { name, kind, title, rawInput } = open.call;
    open.tool = name || kind || "other";
    this.tools = [...this.tools, open.tool].slice(-RECENT_TOOLS);
    const input = Object.keys(Object(rawInput)).length > 0 ? rawInput : { title };
    this.#listener.onStep({ type: "tool_call", callId, tool: open.tool, arguments: JSON.stringify(input) });
    return open.tool;
  }

  #note(text: string): void {
    this.#listener.onStep({ type: "note", text });
  }
}

function merged(call: Call, update: acp.ToolCallUpdate): Call {
  return { ...call, ...Object.fromEntries(Object.entries(update).filter(([, value]) => value != null)) };
}

function textOf(block: acp.ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return block.uri;
  return block.type === "resource" && "text" in block.resource
    ? block.resource.text
    : `[${block.type} left out]`;
}

function resultOf({ content, rawOutput }: Call): string {
  const parts = (content ?? []).flatMap((part) => {
    if (part.type === "content") return [textOf(part.content)];
    return part.type === "diff" ? [`Changed ${part.path}`] : [];
  });
  if (parts.length > 0 || rawOutput == null) return parts.join("\n");
  return typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput);
}
