// A real process for a test to kill. Its teammate's tools append to a file, and `deploy` never returns.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { tool } from "ai";
import { z } from "zod";
import { createAiTeam } from "../index.js";

const [folder = "", baseURL = ""] = process.argv.slice(2);
const marking = (name: string) =>
  tool({
    inputSchema: z.object({}),
    async execute() {
      appendFileSync(join(folder, "effects"), `${name}\n`);
      if (name !== "deploy") return `${name} finished`;
      console.log("deploying");
      return new Promise(() => {});
    },
  });
const { team, close } = await createAiTeam({
  folder,
  model: createOpenAICompatible({ name: "local", baseURL, includeUsage: true })("small"),
  toolsets: {
    work: Object.fromEntries(["build", "migrate", "deploy", "announce"].map((name) => [name, marking(name)])),
  },
  settings: { teammates: { scout: {} } },
});
const caller = { conversation: "chat" };
const [last] = (await team.call("teammates_roster", {}, caller)).runs as { run_id: string }[];
const work = last ? { retry_run_id: last.run_id } : { teammate: "scout", goal: "Ship it." };
console.log(JSON.stringify(await team.call("teammate_assign", { ...work, wait_seconds: 50 }, caller)));
await close();
