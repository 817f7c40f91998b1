import type { Capabilities } from "@hermes-teammates/team";
import {
  type ConformanceFixtures,
  type ConformanceSubject,
  createMockHost,
  createScriptedModel,
  createVirtualClock,
  type ScriptedChild,
} from "../index.js";

const fixtures: ConformanceFixtures = {
  conversation: "chat",
  teammate: "agent",
  toolset: "file",
  tools: ["read_file", "write_file"],
  otherTool: "web_search",
  model: "large",
  route: "elsewhere",
  reasoningEffort: "high",
  tokensPerCall: { input: 100, output: 7 },
};

/** The mock host, with one teammate whose script is an agent loop around the scripted model. */
export function mockSubject(capabilities: Partial<Capabilities> = {}): ConformanceSubject {
  const { script, respond } = createScriptedModel();
  const clock = createVirtualClock();

  async function agent(child: ScriptedChild): Promise<string> {
    const { goal, context, model, route, reasoningEffort } = child.request;
    const usage = { tokensInput: fixtures.tokensPerCall.input, tokensOutput: fixtures.tokensPerCall.output };
    const messages = [goal, context];
    for (;;) {
      const reply = await respond({
        prompt: messages.join("\n"),
        tools: [...child.tools],
        model,
        route,
        reasoningEffort,
      });
      if ("fail" in reply) throw new Error(reply.fail);
      messages.push(...child.step({ usage, text: "answer" in reply ? reply.answer : undefined }));
      if ("answer" in reply) return reply.answer;
      child.useTool(reply.call);
      // A mock child asks its journal when it next sleeps, and the clock then has to move.
      if (child.request.capped) await clock.run(child.sleep(0));
    }
  }

  const host = createMockHost({ clock, scripts: { agent }, capabilities });
  return {
    host,
    fixtures,
    script,
    keepsJournal: true,
    toolsRun: () => host.children.flatMap((child) => child.toolsRun),
    deadOwner() {
      const peer = host.spawnPeer();
      peer.kill();
      return peer.owner;
    },
  };
}
