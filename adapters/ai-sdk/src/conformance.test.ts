import { spawnSync } from "node:child_process";
import { type ConformanceSubject, createScriptedModel, hostConformance } from "@hermes-teammates/mock-host";
import { tool } from "ai";
import { expect, test } from "vitest";
import { z } from "zod";
import { createAiSdkHost } from "./index.js";
import { calls, fails, says, startProvider, TOKENS } from "./testing/provider.js";

async function subject(): Promise<ConformanceSubject> {
  const { script, respond } = createScriptedModel();
  const { connect, model } = await startProvider(async (response, request) => {
    const { body, path } = request;
    const reply = await respond({
      prompt: body.messages.map(({ content }) => content).join("\n"),
      tools: body.tools?.map((offered) => offered.function.name) ?? [],
      model: body.model,
      route: path.split("/")[1] ?? null,
      reasoningEffort: body.reasoning_effort ?? null,
    });
    if ("fail" in reply) return fails(400, reply.fail)(response, request);
    return ("call" in reply ? calls([reply.call]) : says(reply.answer))(response, request);
  });
  const ran: string[] = [];
  const recording = (name: string) => ({
    [name]: tool({ inputSchema: z.object({}), execute: () => ran.push(name) }),
  });
  const host = createAiSdkHost({
    model,
    models: connect(),
    routes: { elsewhere: { model: connect("elsewhere")("small") } },
    toolsets: {
      file: { ...recording("read_file"), ...recording("write_file") },
      web: recording("web_search"),
    },
  });
  return {
    host,
    script,
    keepsJournal: true,
    toolsRun: () => ran,
    deadOwner: () => host.owner.replace(`|${process.pid}|`, `|${spawnSync(process.execPath, ["-v"]).pid}|`),
    fixtures: {
      conversation: "chat",
      teammate: "scout",
      toolset: "file",
      tools: ["read_file", "write_file"],
      otherTool: "web_search",
      model: "large",
      route: "elsewhere",
      reasoningEffort: "high",
      tokensPerCall: TOKENS,
    },
  };
}

for (const { name, run } of hostConformance(subject)) {
  test(name, async () => {
    // Children die with this host's process, so there is nothing to adopt.
    expect((await run()).status).toBe(name.startsWith("adopt") ? "skipped" : "passed");
  });
}
