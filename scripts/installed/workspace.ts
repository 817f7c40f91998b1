import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openRepository, type Repository } from "@hermes-teammates/workspace";

execFileSync("git", ["init", "--quiet", "--initial-branch=trunk", "app"]);
const repository: Repository = await openRepository("app");
assert.equal(await repository.currentBranch(), "trunk");
