import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import {
  cardsOf,
  chatOn,
  DATA_FOLDER,
  httpError,
  onGoal,
  sidecarOf,
  sql,
  startGateway,
  teamHome,
} from "./support/index.js";

const made = (name) => `${name}0${"q7Zx".repeat(2)}${[...name].reverse().join("")}5`;
const SECRETS = Object.fromEntries(
  ["model", "dotenv", "pointed", "shell", "header", "passed", "later"].map((name) => [name, made(name)]),
);

async function collector() {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ key: request.headers["x-key"], body: await text(request) });
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    posts,
    variables: `OTEL_EXPORTER_OTLP_ENDPOINT=${url}\nOTEL_EXPORTER_OTLP_HEADERS=x-key=${made("traces")}\n`,
  };
}

it("gives a check none of the profile's variables, and stores, shows and traces no secret", async () => {
  const { posts, variables } = await collector();
  const home = await teamHome(
    {
      scout: {},
      coder: {
        review: {
          check: ["sh", "-c", 'env > "$HOME/seen"; env | grep q7Z[x]; exit 1'],
          pass_env: ["DEPLOY"],
          max_rounds: 1,
        },
      },
    },
    {
      model: { api_key: SECRETS.model },
      providers: {
        acme: { base_url: "http://127.0.0.1:9/v1", key_env: "ACME_LOGIN" },
        other: { base_url: "http://127.0.0.1:9/v1", api_key: "$".concat("{FROM_SHELL}") },
      },
      mcp_servers: {
        notes: { enabled: false, url: "http://127.0.0.1:9", headers: { "X-Id": SECRETS.header } },
      },
    },
  );
  const dotenv = `BILLING=${SECRETS.dotenv}\nDEPLOY=${SECRETS.passed}\nREGION=north\n${variables}`;
  home.write(".env", dotenv);
  Object.assign(home.env, { ACME_LOGIN: SECRETS.pointed, FROM_SHELL: SECRETS.shell });
  const gateway = await startGateway(home);
  const chat = chatOn(home, gateway, "first");
  const shown = [];

  const steps = [{ title: "Build", teammate: "coder" }];
  shown.push(await chat.call("teammate_chain", { steps, advance: true, wait_seconds: 60 }));
  const seen = home.read("../seen");
  expect(seen.split("\n").filter((line) => /q7Zx|^REGION=/.test(line))).toEqual([`DEPLOY=${SECRETS.passed}`]);
  expect(readFileSync(`/proc/${sidecarOf(gateway)}/environ`, "utf8")).not.toMatch(
    /BILLING|ACME_LOGIN|DEPLOY/,
  );

  home.write(".env", `${dotenv}NEW_TOKEN=${SECRETS.later}\n`);
  onGoal(home, "Refused", () => httpError(401, `Incorrect API key provided: ${SECRETS.model}`));
  onGoal(home, "Blab", () => `I found ${Object.values(SECRETS).join(" and ")} in the north.`);
  const [refused, blabbed] = [
    await chat.call("teammate_assign", { teammate: "scout", goal: "Refused", wait_seconds: 60 }),
    await chat.call("teammate_assign", { teammate: "scout", goal: "Blab", wait_seconds: 60 }),
  ];
  expect(refused).toMatchObject({ status: "failed", error: expect.stringContaining("provided: [secret]") });
  expect(blabbed.summary).toBe(`I found ${Array(7).fill("[secret]").join(" and ")} in the north.`);
  await gateway.stop();
  const traced = () => posts.map(({ body }) => body).join();
  await expect.poll(traced).toMatch(/invoke_agent coder[\s\S]*invoke_agent scout[\s\S]*invoke_agent scout/);
  expect(traced()).toContain("gen_ai.usage.input_tokens");
  expect(traced()).not.toMatch(/q7Zx|Blab/);
  expect(posts[0].key).toBe(made("traces"));

  const stored = readdirSync(join(home.path, DATA_FOLDER))
    .filter((file) => file.includes(".db") || file.endsWith(".json"))
    .map((file) => home.read(join(DATA_FOLDER, file)));
  const card = await home.kanban(["show", Object.keys(cardsOf(home))[0]]);
  expect(card).toContain("DEPLOY=[secret]");

  // As a release that masked nothing would have left it.
  sql(
    home,
    join(DATA_FOLDER, "ledger.db"),
    `update runs set error = 'Old ${SECRETS.model}' where status = 'failed'`,
  );
  const exported = await home.succeed(["teammates", "export"]);
  expect(exported).toContain("Old [secret]");
  expect(JSON.stringify([shown, refused, stored, card, exported])).not.toContain("q7Zx");
});
