import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { PASSWORD, query } from "../scripts/server.js";
import { openPostgres } from "../src/index.js";
import { emptyDatabase, open } from "./database.js";

const RUN = { id: "tm_1", conversation: "chat", teammate: "scout", goal: "Look", owner: "me" };

test("eight workers that start at once on an empty database all get it", async () => {
  const url = await emptyDatabase();
  const stores = await Promise.all(Array.from({ length: 8 }, () => open(url)));
  await Promise.all(
    stores.map(({ ledger }, n) =>
      ledger.create([{ ...RUN, id: `tm_${n}`, owner: "queue", status: "waiting" }]),
    ),
  );
  expect([await stores[0].ledger.count(), await query(url, "select name from teammates.boards")]).toEqual([
    8,
    [{ name: "default" }],
  ]);
});

test("a newer format is refused at the start, and stops the writes of a worker that is running", async () => {
  const url = await emptyDatabase();
  const { ledger } = await open(url);
  await query(url, "update teammates.format set version = version + 1");
  const tooNew = { code: "ledger_too_new", message: expect.stringContaining("Upgrade this machine") };
  await expect(openPostgres(url)).rejects.toMatchObject(tooNew);
  await expect(ledger.create([RUN])).rejects.toMatchObject(tooNew);
  expect(await ledger.count()).toBe(0);
});

test.each([
  ["a wrong password", (url) => url.replace(PASSWORD, `${PASSWORD}x`), "refused the login"],
  ["no password", (url) => url.replace(`:${PASSWORD}`, ""), "refused the login"],
  ["a wrong database", (url) => `${url}_gone`, "does not exist"],
  ["TLS that the server lacks", (url) => `${url}?sslmode=verify-full`, "cannot be reached"],
  ["a missing certificate", (url) => `${url}?sslrootcert=/no/such.pem`, "cannot be read"],
  ["no scheme", (url) => url.replace("postgres://", ""), "must look like"],
  ["a port that is no number", (url) => url.replace(/:\d+\//, ":x/"), "must look like"],
  ["a slash in the password", (url) => url.replace(PASSWORD, `12/${PASSWORD}`), "%2F"],
  ["a # in the password", (url) => url.replace(PASSWORD, `#${PASSWORD}`), "%23"],
])("%s is named, and the password is not", async (_fault, spoil, words) => {
  const error = await openPostgres(spoil(await emptyDatabase())).catch((error) => error);
  expect(error).toMatchObject({ name: "LedgerError", message: expect.stringContaining(words) });
  expect(inspect(error, { depth: 9 })).not.toContain(PASSWORD);
});

test("a database that cannot hold all text, or that the user may not write, is refused", async () => {
  await expect(openPostgres(await emptyDatabase("template template0 encoding LATIN1"))).rejects.toThrow(
    "encoding LATIN1",
  );
  const url = await emptyDatabase();
  await query(url, `alter database ${new URL(url).pathname.slice(1)} set default_transaction_read_only = on`);
  await expect(openPostgres(url)).rejects.toMatchObject({ code: "ledger_read_only" });
});

test("a pool of the caller's works whatever its isolation, and is left open and clean", async () => {
  const options = "-c default_transaction_isolation=serializable";
  const pool = new pg.Pool({ connectionString: await emptyDatabase(), max: 3, options });
  onTestFinished(() => pool.end());
  const { ledger, close } = await openPostgres(pool);
  ledger.onAction(() => {});
  const lease = await ledger.takeLease("me");
  const drafts = Array.from({ length: 20 }, (_, n) => ({ ...RUN, id: `tm_${n}` }));
  await Promise.all(drafts.map((draft) => ledger.create([draft], { maxRunning: 5, lease })));
  expect(await ledger.count({ statuses: ["running"] })).toBe(5);
  await ledger.revokeLease("me");
  await expect(ledger.update("tm_1", () => ({ documents: { late: 1 } }), { lease })).rejects.toMatchObject({
    code: "lease_lost",
  });
  await close();
  expect(
    (
      await pool.query(
        "select from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())",
      )
    ).rows,
  ).toEqual([]);
  await expect(openPostgres(new pg.Pool({ max: 2 }))).rejects.toThrow("max must be 3 or more");
});

test("leases and times go by the database's clock, however wrong a machine's is", async () => {
  const url = await emptyDatabase();
  const real = Date.now;
  const spy = vi.spyOn(Date, "now").mockImplementation(() => real() + 3_600_000);
  onTestFinished(() => spy.mockRestore());
  const { ledger } = await open(url);
  await ledger.takeLease("me");
  const [{ createdAt }] = await ledger.create([RUN]);
  const [{ ends_at }] = await query(url, "select ends_at from teammates.leases");
  for (const time of [createdAt, ends_at - 30, ledger.dispatch.now()])
    expect(Math.abs(time - real() / 1000)).toBeLessThan(20);
});

test("a turn on one key is one machine's at a time, and ends with its connection", async () => {
  const url = await emptyDatabase();
  const [a, b] = (await Promise.all([open(url), open(url)])).map(({ ledger }) => ledger.dispatch);
  const inside = [];
  const turn = (name) => async () => {
    inside.push(name);
    await sleep(100);
    inside.push(name);
  };
  await Promise.all([a.hold("card", turn("a")), b.hold("card", turn("b")), a.hold("card", turn("c"))]);
  expect(inside.join("")).toMatch(/^(aa|bb|cc){3}$/);
  const cut =
    "select pg_terminate_backend(pid) from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())";
  expect(await a.hold("card", () => query(url, cut).then(() => b.hold("card", async () => "taken")))).toBe(
    "taken",
  );
});

test("a run and its job are one transaction, and one run's updates keep their order", async () => {
  const url = await emptyDatabase();
  const { ledger } = await open(url);
  await ledger.create([RUN]);
  const queued = { ...RUN, id: "tm_2", owner: "queue", status: "waiting" };
  await expect(ledger.create([queued, RUN])).rejects.toMatchObject({ code: "duplicate_run" });
  expect(await query(url, "select from teammates_jobs.job")).toEqual([]);
  const numbers = Array.from({ length: 30 }, (_, n) => n);
  await Promise.all(
    numbers.map((n) => ledger.update("tm_1", () => ({ steps: [{ key: `${n}`, value: n }] }))),
  );
  expect((await ledger.steps("tm_1")).map(({ value }) => value)).toEqual(numbers);
});

test("runs that are asked for together share a connection, and each caller gets its own", async () => {
  const pool = new pg.Pool({ connectionString: await emptyDatabase() });
  onTestFinished(() => pool.end());
  const { ledger, close } = await openPostgres(pool);
  await ledger.create([RUN, { ...RUN, id: "tm_2" }]);
  const connect = vi.spyOn(pool, "connect");
  const getAll = (...ids) => Promise.all(ids.map((id) => ledger.get(id)));
  const reading = getAll("tm_2", "tm_none", "tm_1");
  // Before any wait, since pg-boss uses the pool too.
  expect(connect).toHaveBeenCalledTimes(1);
  expect(await reading).toMatchObject([{ id: "tm_2" }, null, { id: "tm_1" }]);
  const [first, second] = await getAll("tm_1", "tm_1");
  expect(first).toEqual(second);
  expect(first).not.toBe(second);
  connect.mockRejectedValueOnce(new Error("No route."));
  await expect(ledger.get("tm_1")).rejects.toMatchObject({ code: "ledger_missing" });
  expect(await ledger.get("tm_2")).toMatchObject({ id: "tm_2" });
  await close();
});
