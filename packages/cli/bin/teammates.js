#!/usr/bin/env node
import { runInTerminal } from "@hermes-teammates/cli";

process.exitCode = await runInTerminal(process.argv.slice(2));
