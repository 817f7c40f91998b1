import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { expect, onTestFinished, test, vi } from "vitest";
import { world } from "./support/world.js";

const usage = { tokensInput: 100, tokensCacheRead: 20, tokensOutput: 7, costUsd: 0.5 };

function provide(processor) {
  const exporter = new InMemorySpanExporter();
  const spanProcessors = [processor ?? new SimpleSpanProcessor({ exporter })];
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors }));
  onTestFinished(() => {
    trace.disable();
    vi.unstubAllEnvs();
  });
  return () => exporter.getFinishedSpans();
}

async function scout(child) {
  for (const failed of [false, true]) {
    await child.sleep(10);
    child.step({ text: "Private thought.", usage });
    child.useTool("read_file", { arguments: { path: "private.txt" }, result: "Private page.", failed });
  }
  await child.sleep(10);
  return "Private answer.";
}

test("a run has a span, with one below it for each call, and no text", async () => {
  const spans = provide();
  const w = await world({ scripts: { scout } });
  const { run_id } = await w.run("scout", { goal: "Private goal." });
  const run = spans().at(-1);
  expect(
    spans().map(({ attributes }) => [attributes["gen_ai.operation.name"], attributes["error.type"]]),
  ).toEqual([
    ["chat", undefined],
    ["execute_tool", undefined],
    ["chat", undefined],
    ["execute_tool", "tool_error"],
    ["invoke_agent", undefined],
  ]);
  expect(run).toMatchObject({ name: "invoke_agent scout", duration: [30, 0] });
  expect(run.attributes).toMatchObject({ "teammates.run.status": "succeeded", "teammates.run.cost_usd": 1 });
  expect(spans()[0].attributes).toMatchObject({
    "gen_ai.usage.input_tokens": 120,
    "gen_ai.usage.output_tokens": 7,
  });
  for (const span of spans()) {
    expect(span.attributes).toMatchObject({ "gen_ai.agent.name": "scout", "teammates.run.id": run_id });
    expect(span.parentSpanContext?.spanId).toBe(span === run ? undefined : run.spanContext().spanId);
    expect(JSON.stringify([span.attributes, span.status, span.events])).not.toMatch(/private/i);
  }
});

test("text is given on request, with secrets masked", async () => {
  const spans = provide();
  vi.stubEnv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "true");
  vi.stubEnv("SOME_API_KEY", "made-up-key-5d1e7c90");
  await (await world({ scripts: { scout } })).run("scout", { goal: "Private goal: made-up-key-5d1e7c90" });
  const told = JSON.stringify(spans().map(({ attributes }) => attributes));
  expect(told).toMatch(/Private thought.*private.txt.*Private page.*Private goal/);
  expect(told).not.toContain("5d1e7c90");
});

test("an adopted child's steps each get one span, those that it took with no team too", async () => {
  const spans = provide();
  const w = await world({ scripts: { scout } });
  const { run_id } = await w.assign("scout");
  await w.clock.advance(15);
  const next = w.restart();
  await w.clock.advance(10);
  // The dead team is still in this process, and has heard the second step that it could not store.
  spans().splice(2);
  await next.call("teammate_wait", { run_ids: [run_id] });
  expect(
    spans()
      .map(({ name }) => name.split(" ")[0])
      .join(),
  ).toBe("chat,execute_tool,chat,execute_tool,invoke_agent");
});

test("a failed run's span says so, without the error's words", async () => {
  const spans = provide();
  await (await world({ scripts: { scout: () => ({ status: "failed", error: "Private." }) } })).run("scout");
  expect(spans().map(({ status, attributes }) => [status, attributes["error.type"]])).toEqual([
    [{ code: 2 }, "failed"],
  ]);
});

test("a provider that throws harms no run", async () => {
  provide({ onStart() {}, onEnd: () => JSON.parse("{") });
  const w = await world({ scripts: { scout } });
  expect((await w.run("scout")).status).toBe("succeeded");
  expect(w.logs.join()).toContain("tracing");
});
