import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { project } from "../testing/project.js";

async function collector(answer = (response) => response.end()) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ path: request.url, headers: request.headers, body: await text(request) });
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  return posts;
}

test("the command sends its spans before it exits, with the collector's key and no text", async () => {
  const moves = [{ call: "read_file", args: { path: "private.txt" } }, "Private answer."];
  const { cli } = await project(
    { teammates: { scout: { toolsets: ["file"] } } },
    () => moves.shift() ?? "Done.",
  );
  const posts = await collector();
  vi.stubEnv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=made-up");
  vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json");
  const { run } = JSON.parse((await cli("run", "scout", "Private goal.", "--json")).stdout);
  const spans = posts.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  expect(spans.map(({ name }) => name)).toEqual([
    "chat small",
    "execute_tool read_file",
    "chat small",
    "invoke_agent scout",
  ]);
  expect(posts[0]).toMatchObject({ path: "/v1/traces", headers: { "x-key": "made-up" } });
  expect(JSON.stringify(spans)).toContain(run.run_id);
  expect(JSON.stringify(spans)).not.toMatch(/private/i);

  vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", "");
  await cli("run", "scout", "Again.");
  expect(posts.at(-1).headers["content-type"]).toBe("application/x-protobuf");
});

test("a collector that never answers, or is named wrongly, costs a run only its spans", async () => {
  const { cli } = await project();
  await collector(() => {});
  const done = (said) => ({ code: 0, stdout: "Done.\n", stderr: expect.stringContaining(said) });
  expect(await cli("run", "scout", "Look")).toEqual(done("Traces are being lost"));
  vi.stubEnv("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc");
  expect(await cli("run", "scout", "Look")).toEqual(done("must be http/protobuf or http/json"));
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", "no address");
  expect(await cli("run", "scout", "Look")).toEqual(done("OTEL_EXPORTER_OTLP_ENDPOINT must be an address"));
});
