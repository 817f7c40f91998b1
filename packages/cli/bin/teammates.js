#!/usr/bin/env node
import { createProgram, runProgram } from "@hermes-teammates/cli";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await runProgram(createProgram(), process.argv.slice(2));
