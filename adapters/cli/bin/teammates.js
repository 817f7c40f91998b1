#!/usr/bin/env node
import { runStandalone } from "#standalone";

process.exitCode = await runStandalone(process.argv.slice(2));
