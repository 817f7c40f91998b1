import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { project } from "../testing/project.js";

const SECRET = "an unremarkable phrase";
const RUNNING = /The service is running/;
const steps = ["First", "Second", "Third"].map((title) => ({ teammate: "scout", title: `Step ${title}` }));
const titleOf = ({ prompt }) => prompt.match(/Step ([A-Z]\w+)/)[1];
const until = (assertion) => vi.waitFor(assertion, { timeout: 20_000, interval: 25 });
const never = () => new Promise(() => {});

beforeAll(() => import("../../../monitor/scripts/write-page.js").then(() => {}));

async function webhook() {
  const messages = [];
  const server = createServer(async (request, response) => {
    const { "webhook-id": id, "webhook-timestamp": at, "webhook-signature": signature } = request.headers;
    const body = await text(request);
    const isSigned =
      signature === `v1,${createHmac("sha256", SECRET).update(`${id}.${at}.${body}`).digest("base64")}`;
    messages.push({ ...JSON.parse(body), isSigned });
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { messages, notify: { webhook: `http://127.0.0.1:${server.address().port}`, secret_env: "HOOK" } };
}

test("a service takes cards, says what to type, follows its file, and lets a run finish at SIGTERM", async () => {
  const { messages, notify } = await webhook();
  let finish = null;
  const answer = (request) =>
    titleOf(request) === "Second"
      ? new Promise((resolve) => {
          finish = resolve;
        })
      : `It is ${SECRET}.`;
  const check = [process.execPath, "-e", "process.exit(process.env.HOOK ? 1 : 0)"];
  const settings = { notify, teammates: { scout: { review: { check, pass_env: ["HOOK"] } } } };
  const { cli, start, write, endpoint, requests } = await project(settings, answer);
  vi.stubEnv("HOOK", SECRET);
  const service = start("serve");
  await service.says(RUNNING);
  await cli("add", "scout", "Step Alone");
  await until(() => expect(messages).toHaveLength(1));
  expect(messages[0]).toMatchObject({ type: "needs_person.review", isSigned: true });
  expect(JSON.stringify(messages)).not.toContain(SECRET);
  expect(requests).toHaveLength(1);

  write("teammates.yaml", { endpoint, ...settings, lane: "none" });
  await service.says(/last good version stays in use.\n.*teammates.yaml:\d+: lane must be/);
  write("teammates.yaml", {
    endpoint: { ...endpoint, model: "large" },
    ...settings,
    routines: { brief: { steps } },
  });
  await service.says(/Restart to apply the change to endpoint/);
  await cli("start", "brief", "--detach");
  await until(() => expect(messages).toHaveLength(2));
  await cli(...messages[1].text.match(/^teammates (approve \w+)$/m)[1].split(" "));
  await until(() => expect(finish).not.toBeNull());

  service.child.kill("SIGTERM");
  await service.says(/Live runs have 30 seconds/);
  finish("Done in time.");
  expect(await service.ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Sent msg_\w+ .*Took over chain/s),
  });
  expect(messages.at(-1).text).toContain("Done in time.");
}, 60_000);

test("after SIGKILL the next service finishes the chain, and does no finished card twice", async () => {
  const teammates = { scout: { review: { check: ["true"], approve: true } } };
  const settings = { teammates, retry_interrupted: 1, routines: { brief: { steps } } };
  const { cli, start, requests } = await project(settings, () => (requests.length === 2 ? never() : "Done."));
  expect((await cli("start", "brief", "--detach")).stderr).toContain("No service is running");
  const first = start("serve");
  await until(() => expect(requests).toHaveLength(2));
  first.child.kill("SIGKILL");
  await first.ended;
  await start("serve").says(/Chain ch_\w+ has finished/);
  expect(requests.map(titleOf)).toEqual(["First", "Second", "Second", "Third"]);
  expect((await cli("inbox")).stderr).toBe("Nothing needs you.\n");
}, 60_000);

test.each([
  [{ unattended: true }, /:\d+: unattended is for Hermes; .*teammates serve/],
  [{ notify: { to: "telegram:1" } }, /:\d+: notify.to is for Hermes/],
  [
    { routines: { brief: { steps: [{ teammate: "x", title: "Look" }] } } },
    /:\d+: routines.brief.steps.0 names "x"/,
  ],
  [
    {
      notify: { webhook: "http://localhost", secret_env: "HOOK" },
      mcp_servers: { a: { command: "a", pass_env: ["HOOK"] } },
    },
    /:\d+: mcp_servers.a.pass_env names the webhook's secret/,
  ],
])("check says where %j is wrong", async (settings, said) => {
  const { code, stdout, stderr } = await (await project(settings)).cli("check");
  expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(said)]);
});
