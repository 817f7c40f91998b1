import { expect, test, vi } from "vitest";
import { at, ledgerFile } from "../testing/fixtures.js";
import { spendingTeam } from "../testing/spending-team.js";

const linesOf = (text) => text.trimEnd().split("\n");
const prices = { scripted: { input: 2, cached_input: 0.2, output: 10 } };
const spend = (child) => {
  child.step({ usage: { tokensInput: 1000, tokensCacheRead: 100_000, tokensOutput: 100 } });
  return "Done.";
};

/** One run of scout across midnight, and one of writer with a call that has no price. */
async function books() {
  const f = await ledgerFile();
  const charged = async (id, teammate, receipt, ...charges) => {
    await f.add(id, { teammate, conversation: id, model: charges[0].model, receipt });
    const steps = charges.map((charge, key) => ({ key: `${key}`, value: null, charge }));
    await f.ledger.update(id, () => ({ steps, ending: { status: "succeeded" } }));
  };
  const [late, early] = [at("2026-03-01T23:59:59"), at("2026-03-02T00:00")];
  const call = { model: "big", routine: "nightly", tokensInput: 500, tokensCacheRead: 50_000 };
  await charged(
    "r1",
    "scout",
    { apiCalls: 2, tokensInput: 1000, tokensCacheRead: 100_000 },
    { ...call, at: late, usd: 0.1 },
    { ...call, at: early, usd: 0.2, estimated: true },
  );
  await charged("r2", "writer", { apiCalls: 1 }, { model: "local", at: early, usd: null });
  return f;
}

test("stats gives cost and cached tokens with a total, and names what has no price", async () => {
  const { cli, json } = await books();
  expect(linesOf((await cli(["stats", "--by", "model"])).stdout)).toEqual([
    "MODEL  CALLS  TOKENS IN   CACHED  TOKENS OUT     COST",
    "big        2      1,000  100,000           0   ~$0.30",
    "local      1          -        -           -  unknown",
    "TOTAL      3      1,000  100,000           0  ~$0.30+",
    "Of unknown cost, and left out of it: 1 call to local.",
    "~ includes an estimate for 1 call with no token counts.",
  ]);
  expect(await json("stats", "--by", "day")).toMatchObject([
    { day: "2026-03-01", cost_usd: 0.1 },
    { day: "2026-03-02", cost_usd: 0.2, unpriced_calls: 1 },
  ]);
  expect(await json("stats", "--by", "routine", "--since", "2026-03-02")).toMatchObject([
    { routine: "nightly", cost_usd: 0.2 },
    { routine: null, cost_usd: null },
  ]);
  expect(await json("stats", "--teammate", "scout", "--until", "2026-03-01")).toMatchObject([
    { cost_usd: 0.1 },
  ]);
  expect((await cli(["stats", "--by", "card"])).code).toBe(2);
});

test("pruning changes no cost, and filters that need runs sum the runs that are left", async () => {
  const { cli, json } = await books();
  const scout = { teammate: "scout", cost_usd: 0.3, tokens_input: 1000, tokens_cache_read: 100_000 };
  const writer = { teammate: "writer", cost_usd: null, unpriced_calls: 1, tokens_input: null };
  expect(await json("stats", "--status", "succeeded")).toEqual(await json("stats"));
  expect(await json("stats", "--conversation", "r1")).toMatchObject([{ ...scout, runs: 1 }]);
  expect(await json("stats", "--search", "r2", "--by", "model")).toMatchObject([{ model: "local" }]);
  await cli(["prune", "--older-than", "0s"]);
  expect(await json("stats")).toMatchObject([{ ...scout, runs: 0, last_run_at: null }, writer]);
  expect((await cli(["stats"])).stdout).toMatch(/scout +0 .* ~\$0\.30 +-\n/);
  expect(await json("stats", "--status", "succeeded")).toEqual([]);
});

test("stats shows where the budgets stand, and what a routine cost", async () => {
  const settings = {
    prices,
    budget: { month: 300 },
    teammates: { scout: { budget: { day: 0.01 } }, writer: {} },
    routines: { nightly: { steps: [{ teammate: "scout", title: "Look" }] } },
  };
  const { cli, json, call } = await spendingTeam(settings, { scout: spend });
  await call("teammate_chain", { routine: "nightly" });
  await vi.waitFor(async () => expect(await json("runs --status succeeded")).toHaveLength(1), 20_000);
  for (const filter of ["", " --status succeeded"])
    expect(await json(`stats --by routine${filter}`)).toMatchObject([
      { routine: "nightly", cost_usd: 0.023 },
    ]);
  expect((await cli("stats")).stdout).toMatch(
    /the team +month +\$0\.023 +\$300\.00 +\$299\.98 .*\nscout +day +\$0\.023 +\$0\.01 +none /,
  );
  expect(await json("stats --budgets --teammate writer")).toMatchObject([
    { teammate: null, spent_usd: 0.023 },
  ]);
});

test.each([
  [{ budget: { day: 5 }, prices: { "my-model": prices.scripted } }, 0, "1 valid"],
  [{ budget: { day: 5 } }, 1, 'its model "my-model" has no price'],
  [{ budget: { day: "five" } }, 1, "budget"],
  [{ prices: { "my-model": { input: 2 } } }, 1, "prices"],
  [{ budget: "lots", teammates: {} }, 1, "budget"],
])("check of %j exits with %i", async (money, code, said) => {
  const { cli } = await spendingTeam({ teammates: { scout: { model: "my-model" } }, ...money }, {});
  expect(await cli("check")).toMatchObject({ code, stdout: expect.stringContaining(said) });
});

test("stats does not let a budget that cannot be read pass for none", async () => {
  const { cli } = await spendingTeam({ budget: { day: "five" } }, {});
  expect((await cli("stats")).stderr).toContain("Setting budget must be");
});
