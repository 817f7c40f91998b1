import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { startMonitor } from "./index.js";
import { LIMITS } from "./limits.js";
import { type Office, openOffice } from "./testing/office.js";

let office: Office;
beforeEach(async () => {
  office = await openOffice({ scout: {} }, { scout: (child) => child.sleep(600).then(() => "Found it.") });
});
afterEach(() => office.close());

const address = () => new URL(office.monitor.url);
const tokenOf = (url: string) => new URL(url).hash.replace("#token=", "");

/** Not `fetch`, which does not let its caller choose the Host header. */
function ask(path: string, headers: Record<string, string> = {}, body?: string) {
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers: { Authorization: `Bearer ${tokenOf(office.monitor.url)}`, ...headers },
    agent: false,
  };
  return new Promise<{ status?: number; headers: Record<string, unknown>; text: string }>(
    (resolve, reject) => {
      request(address().origin + path, options, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, text: await text(response) }),
      )
        .on("error", reject)
        .end(body);
    },
  );
}
const read = async (path: string) => JSON.parse((await ask(path)).text);
const act = async (id: string, action: unknown) =>
  JSON.parse((await ask(`/api/actions/${id}`, {}, JSON.stringify(action))).text);
const seed = (count: number, prefix = "r") =>
  office.ledger.create(
    Array.from({ length: count }, (_, n) => ({
      id: `${prefix}${n}`,
      conversation: "old",
      teammate: n % 2 ? "odd" : "even",
      goal: `Goal ${n} of 100%`,
      owner: office.host.owner,
    })),
  );

test.each([
  ["/api/runs?since=yesterday", 400, "since must be a time"],
  ["/api/runs?status=failed,lost", 400, "status must be one of"],
  ["/api/spend?days=0", 400, "days must be a whole number from 1 to 366"],
  ["/api/prospects/none", 404, "no run with that id"],
])("%s is refused with its cause", async (path, status, cause) => {
  expect(await ask(path)).toMatchObject({ status, text: expect.stringContaining(cause) });
});

test("a host's own panel, with none of the later parts, still has a page", async () => {
  const { overview, runs, run, stats, events, act } = office.panel;
  await office.monitor.close();
  office.monitor = await startMonitor({ panel: { overview, runs, run, stats, events, act } });
  expect(await read("/api/team")).toMatchObject({
    inbox: { problems: ["This control panel has no inbox."] },
  });
  expect(await read("/api/runs")).toMatchObject({ runs: [], total: null });
  expect(await read("/api/spend")).toMatchObject({ message: "This control panel gives no spending." });
});

describe("starting and closing", () => {
  test("each start has its own token, on loopback", async () => {
    const other = await startMonitor({ panel: office.panel });
    await other.close();
    expect(other.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
    expect((await ask("/api/team", { Authorization: `Bearer ${tokenOf(other.url)}` })).status).toBe(401);
  });

  test("the panel may be given as desk, and is required", async () => {
    const { url, close } = await startMonitor({ desk: office.panel });
    const headers = { Authorization: `Bearer ${tokenOf(url)}` };
    const team = await fetch(new URL("/api/team", url), { headers }).then((answer) => answer.json());
    await close();
    expect(team.teammates).toMatchObject([{ name: "scout" }]);
    await expect(startMonitor({})).rejects.toThrow("Give a panel");
  });

  test("a port that is taken is named, and can be used once it is free", async () => {
    const port = Number(address().port);
    await expect(startMonitor({ panel: office.panel, port })).rejects.toThrow(
      `already in use 127.0.0.1:${port}`,
    );
    await office.monitor.close();
    const again = await startMonitor({ panel: office.panel, port });
    expect(new URL(again.url).port).toBe(String(port));
    await again.close();
  });

  test("closing drops a request that waits for events", async () => {
    const events = vi.spyOn(office.panel, "events");
    const dropped = expect(ask("/api/team?after=0")).rejects.toThrow("socket hang up");
    await vi.waitFor(() => expect(events).toHaveBeenCalled(), { timeout: 10_000, interval: 5 });
    await office.monitor.close();
    await dropped;
  });
});

describe("guards", () => {
  test.each(["/api/team", "/api/runs", "/api/runs/r0", "/elsewhere"])("%s needs the token", async (path) => {
    await seed(1);
    for (const Authorization of ["", "Bearer ", "Bearer wrong"])
      expect((await ask(path, { Authorization })).status).toBe(401);
  });

  test("an action without the token, or from another origin or name, does nothing", async () => {
    const stop = JSON.stringify({ type: "stop", runId: await office.assign("scout", "Look") });
    const refused: [Record<string, string>, string][] = [
      [{ Authorization: "" }, "wrong_token"],
      [{ Origin: "https://site.example" }, "wrong_origin"],
      [{ Origin: "null" }, "wrong_origin"],
      [{ Origin: "http://127.0.0.1:1" }, "wrong_origin"],
      [{ Host: `site.example:${address().port}` }, "wrong_host"],
      [{ Host: "127.0.0.1:1" }, "wrong_host"],
    ];
    for (const [headers, error] of refused)
      expect(JSON.parse((await ask("/api/actions/a", headers, stop)).text).error).toBe(error);
    expect(office.host.children[0]?.cancels).toEqual([]);
    const own = `localhost:${address().port}`;
    await ask("/api/actions/a", { Host: own, Origin: `http://${own}` }, stop);
    expect(office.host.children[0]?.cancels).toHaveLength(1);
  });

  test.each(["/", "/page.js", "/api/team", "/api/runs/none"])("%s has the strict headers", async (path) => {
    const { headers, text } = await ask(path);
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';/,
    );
    expect(headers).toMatchObject({
      "referrer-policy": "no-referrer",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    expect(text).not.toContain(tokenOf(office.monitor.url));
  });

  test("the page's script imports preact and does not hold it", async () => {
    const script = (await ask("/page.js")).text;
    expect(script).not.toContain("node_modules");
    const imports = new Set(script.match(/(?<=from ")[^"]+(?=";)/g));
    expect(imports).toContain("./preact.js");
    for (const path of imports) expect((await ask(path.slice(1), { Authorization: "" })).status).toBe(200);
  });

  test("bad input is refused with its cause", async () => {
    const cases: [Awaited<ReturnType<typeof ask>>, number, string][] = [
      [await ask("/api/team?after=-1"), 400, "after must be"],
      [await ask("/api/runs?status=done"), 400, "status must be one of"],
      [await ask("/api/runs?before=x"), 400, "before must be"],
      [await ask("/api/runs/none"), 404, "no run with that id"],
      [await ask("/package.json"), 404, "nothing at this address"],
      [await ask("/api/actions/a", {}, "{"), 400, "not JSON"],
      [await ask("/api/actions/a", {}, "null"), 200, "invalid_action"],
      [await ask(`/api/actions/${"a".repeat(101)}`, {}, "{}"), 400, "at most 100 characters"],
      [await ask("/api/actions/a", {}, " ".repeat(LIMITS.bodyBytes + 1)), 413, "at most 65536 bytes"],
      [await ask("/api/actions/a", { "Transfer-Encoding": "chunked" }, "{}"), 411, "Content-Length"],
    ];
    for (const [answer, status, cause] of cases)
      expect(answer).toMatchObject({ status, text: expect.stringContaining(cause) });
  });
});

describe("following", () => {
  test("a cursor gives each run that changed since, once", async () => {
    await office.assign("scout", "Before");
    const { sequence, changed } = await read("/api/team");
    expect(changed).toBeNull();
    const runId = await office.assign("scout", "After");
    expect(await read(`/api/team?after=${sequence}`)).toMatchObject({ changed: [runId], live: [{}, {}] });
  });

  test("with no event it still answers, since a card may have moved", async () => {
    const { sequence } = await read("/api/team");
    const card = { board: "default", title: "By hand", body: "", assignee: "teammates", parents: [] };
    await office.board.createCard(card);
    const update = await read(`/api/team?after=${sequence}`);
    expect(update).toMatchObject({ changed: [], lane: { cards: [{ title: "By hand" }] } });
  });

  test("a cursor that is far behind, or ahead of a replaced ledger, reads everything again", async () => {
    await seed(LIMITS.events + 1);
    expect((await read("/api/team?after=0")).changed).toBeNull();
    expect((await read("/api/team?after=999999")).changed).toBeNull();
  });

  test("pages that ask together share a reading", async () => {
    const real = office.panel.overview;
    const overview = vi.spyOn(office.panel, "overview");
    const events = vi.spyOn(office.panel, "events");
    overview.mockImplementation(async () => {
      await vi.waitFor(() => expect(events.mock.calls.length).toBeGreaterThanOrEqual(5), { timeout: 10_000 });
      return real();
    });
    await seed(1);
    await Promise.all(Array.from({ length: 5 }, () => read("/api/team?after=0")));
    expect(overview).toHaveBeenCalledTimes(1);
  });

  test("a ledger's fault is reported, and the next reading works", async () => {
    vi.spyOn(office.panel, "overview").mockRejectedValueOnce(new Error("The disk is full."));
    expect(await ask("/api/team")).toMatchObject({
      status: 500,
      text: expect.stringContaining("disk is full"),
    });
    expect((await ask("/api/team")).status).toBe(200);
  });
});

describe("history", () => {
  test("pages hold every run once, though runs are added between them", async () => {
    await seed(100);
    const first = await read("/api/runs");
    await seed(3, "new");
    const second = await read(`/api/runs?before=${first.older}`);
    const ids = [...first.runs, ...second.runs].map((run) => run.run_id);
    expect(ids).toEqual(Array.from({ length: 100 }, (_, n) => `r${99 - n}`));
    expect(second.older).toBeNull();
  });

  test("filters combine, and a search is literal", async () => {
    await seed(20);
    const query = new URLSearchParams({ search: "3 OF 100%", teammate: "odd", status: "running" });
    expect((await read(`/api/runs?${query}`)).runs).toMatchObject([{ run_id: "r13" }, { run_id: "r3" }]);
    expect((await read("/api/runs?status=failed")).runs).toEqual([]);
    expect((await read("/api/runs?teammate=even")).runs).toHaveLength(10);
  });
});

test("the longest message fits, and is applied once though sent twice", async () => {
  const action = { type: "message", runId: await office.assign("scout", "Look"), message: "🙂".repeat(4000) };
  expect(await Promise.all([act("a", action), act("a", action)])).toMatchObject([{ ok: true }, { ok: true }]);
  expect(office.host.children[0]?.steers).toEqual([action.message]);
});
