import { setTimeout as sleep } from "node:timers/promises";
import { type LanguageModel, simulateReadableStream } from "ai";
import { SOURCE_FILE, slugWith } from "./repository.js";

type Model = Extract<LanguageModel, { specificationVersion: "v3" }>;
type Request = Parameters<Model["doStream"]>[0];
type Chunk =
  Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;

const FINDING = 'It drops digits too: "Top 10" becomes "top-".';

/** The coder makes the first of these whose cue is in its prompt, so feedback must really reach it. */
const ATTEMPTS = [
  { cue: "drops digits", step: '.replace(/[^a-z0-9 ]/g, "")', says: "slug() now keeps letters and digits." },
  { cue: "hello-world!", step: '.replace(/[^a-z ]/g, "")', says: "slug() now keeps only letters." },
  { cue: "", step: '.replaceAll(",", "")', says: "slug() now drops commas." },
];

/** Plays the coder and the reviewer. Each reply takes `thinkMs`. */
export function scriptedModel(thinkMs: number): Model {
  return {
    specificationVersion: "v3",
    provider: "demo",
    modelId: "scripted",
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error("The scripted model only streams.")),
    async doStream(request) {
      await sleep(thinkMs, null, { signal: request.abortSignal });
      const canWrite = request.tools?.some(({ name }) => name === "write_file");
      return { stream: simulateReadableStream({ chunks: canWrite ? code(request) : review(request) }) };
    },
  };
}

function code({ prompt }: Request): Chunk[] {
  const text = JSON.stringify(prompt);
  const { step = "", says = "" } = ATTEMPTS.find(({ cue }) => text.includes(cue)) ?? {};
  if (prompt.at(-1)?.role === "tool") return say(says);
  const input = JSON.stringify({ path: SOURCE_FILE, content: slugWith(step) });
  return [
    { type: "tool-call", toolCallId: `call_${prompt.length}`, toolName: "write_file", input },
    finish("tool-calls"),
  ];
}

/** Judges the diff in its prompt. */
function review({ prompt }: Request): Chunk[] {
  const findings = JSON.stringify(prompt).includes("a-z0-9") ? [] : [FINDING];
  return say(JSON.stringify({ severity: findings.length > 0 ? "blocker" : "none", findings }));
}

function say(delta: string): Chunk[] {
  return [
    { type: "text-start", id: "text" },
    { type: "text-delta", id: "text", delta },
    { type: "text-end", id: "text" },
    finish("stop"),
  ];
}

function finish(reason: "stop" | "tool-calls"): Chunk {
  const inputTokens = { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 };
  const usage = { inputTokens, outputTokens: { total: 0, text: 0, reasoning: 0 } };
  return { type: "finish", finishReason: { unified: reason, raw: reason }, usage };
}
