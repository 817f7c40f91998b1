import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { NOTES, project } from "../testing/project.js";

const teammates = { coder: { toolsets: ["file", "terminal"] } };
const PATIENCE = { timeout: 30_000 };

test("a coder works in the project's folder, and cannot change the team's file or read its records", async () => {
  const moves = [
    { call: "write_file", args: { path: "a.txt", content: "Hello" } },
    { call: "terminal", args: { command: "cat a.txt; echo $MODEL_PASS" } },
    { call: "write_file", args: { path: "teammates.yaml", content: "" } },
    { call: "read_file", args: { path: ".teammates/.gitignore" } },
  ];
  const { cli, requests } = await project({ teammates }, () => moves.shift() ?? "Done.");
  expect(await cli("run", "coder", "Work")).toMatchObject({ code: 0 });
  expect(requests.at(-1).prompt).toMatch(/Created a\.txt\..*Hello\n\[exit 0\].*team's settings.*off limits/s);
});

test("tools lists built-in tools only for those who name them, and a server of that name wins", async () => {
  const { cli, folder, write } = await project({
    teammates,
    roles_dir: "roles",
    mcp_servers: { terminal: NOTES },
  });
  mkdirSync(join(folder, "roles"));
  write("roles/reader.md", "---\nname: reader\ntools: Read\n---\nRead.");
  const { code, stdout } = await cli("tools");
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^coder\n( {2}mcp__terminal__\w+\n)+ {2}patch\n {2}read_file\n {2}search_files\n {2}write_file\n/,
  );
  expect(stdout).toMatch(/reader\n {2}no tools\n.*name file in toolsets/);
});

test("a command and its children die when the team is killed", async () => {
  const move = { call: "terminal", args: { command: "sleep 100 & echo $! > pid; wait" } };
  const { start, folder } = await project({ teammates }, () => move);
  const { child } = start("run", "coder", "Work");
  const pid = (): number => Number(readFileSync(join(folder, "pid"), "utf8"));
  await expect.poll(pid, PATIENCE).toBeGreaterThan(0);
  child.kill("SIGKILL");
  await vi.waitFor(() => expect(() => process.kill(pid(), 0)).toThrow("ESRCH"), PATIENCE);
}, 60_000);
