import { readConfig, readinessOf } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { outcomeOf, startTeam } from "./testing/bench.js";
import { calls, fails, says, startProvider, streams } from "./testing/provider.js";

const LATER = { "retry-after": "60" };
const scoutWith = (fallback) => ({ teammates: { scout: { fallback } } });

test.each([
  ["402", fails(402, "Payment required"), true],
  ["429", fails(429, "Slow down"), true],
  ["500", fails(500, "Oops"), true],
  ["529", fails(529, "Overloaded"), true],
  ["a wait that is too long", fails(429, "Slow down", { "retry-after": "9000" }), true],
  ["a 400 for lack of credit", fails(400, "Your credit balance is too low to access the API."), true],
  ["a dropped connection", (response) => response.destroy(), true],
  ["silence", () => {}, true],
  ["an overload within the stream", streams([{ error: { message: "Overloaded" } }]), true],
  ["a bad request", fails(400, "Unknown parameter"), undefined],
  ["a wrong key", fails(401, "Bad key"), undefined],
  ["an unknown model", fails(404, "No such model"), undefined],
  ["a prompt that is too long", fails(400, "prompt is too long"), undefined],
  ["a reply that is cut off", says("Half", "length"), undefined],
])("whether a model is unavailable after %s", async (name, move, modelUnavailable) => {
  const { model } = await startProvider(move);
  const outcome = await outcomeOf({
    model,
    limits: { attempts: 1, silenceSeconds: name === "silence" ? 1 : 60 },
  });
  expect([outcome.status, outcome.modelUnavailable]).toEqual(["failed", modelUnavailable]);
});

test("each model goes on from the last step, and only the last waits to try again", async () => {
  const { model, connect, requests } = await startProvider(
    calls(["read_file"]),
    calls(["write_file"]),
    fails(429, "Slow down", LATER),
    fails(400, "Your credit balance is too low."),
    fails(503, "Busy", { "retry-after": "0" }),
    says("Done."),
  );
  const settings = scoutWith([{ model: "second" }, { model: "third", route: "spare" }]);
  const routes = { spare: { models: connect("spare") } };
  const { assign, ran } = await startTeam({ model, models: connect(), routes, settings });
  expect(await assign()).toMatchObject({ status: "succeeded", summary: "Done." });
  expect(ran).toEqual(["read_file", "write_file"]);
  expect(requests.map(({ body }) => body.model)).toEqual([
    "small",
    "small",
    "small",
    "second",
    "third",
    "third",
  ]);
  const { messages } = requests.at(-1).body;
  expect(messages.map(({ role }) => role).join()).toBe("system,user,assistant,tool,assistant,tool,user");
  // The first model gave both calls one id.
  const ids = messages.flatMap((message) => message.tool_calls?.[0].id ?? message.tool_call_id ?? []);
  expect(ids).toEqual(["call00001", "call00001", "call00002", "call00002"]);
});

test("a fallback with an unknown route is refused before the first model is called", async () => {
  const { model, requests } = await startProvider(says("Done."));
  const settings = scoutWith([{ model: "other", route: "nowhere" }]);
  const { host, assign } = await startTeam({ model, settings });
  const problem = expect.stringContaining('fallback other cannot be used. There is no route named "nowhere"');
  expect((await readinessOf(host, readConfig(settings, ".").roster.teammates[0])).problems).toEqual([
    problem,
  ]);
  expect([(await assign()).message, requests]).toEqual([problem, []]);
});
