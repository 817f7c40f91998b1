import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { examples } from "../../examples.js";
import { printLines } from "../../output.js";
import { type Launcher, PROJECT_FILE } from "../launcher.js";

const STARTER = `# Any OpenAI-compatible endpoint. For Ollama: http://localhost:11434/v1, and no api_key_env.
endpoint:
  base_url: https://api.openai.com/v1
  model: gpt-5-mini
  api_key_env: OPENAI_API_KEY # The variable's name. The key itself never goes in this file.

# Each server is a toolset. A teammate that names no toolsets gets them all.
# For the built-in tools, give a teammate toolsets: [file, terminal].
mcp_servers:
  # files:
  #   command: npx
  #   args: [-y, "@modelcontextprotocol/server-filesystem", .]

teammates:
  scout:
    description: Finds facts and says where they came from
    instructions: Gather the facts that the task needs. Say which ones you could not check.
  writer:
    description: Turns research into plans
    instructions: Write from the material that you are given. Mark each assumption.
    can_ask: true
  reviewer:
    description: Checks work, and cannot change it
    instructions: Give your verdict on the first line, then each finding.
    tools: { allow: ["mcp__files__read_*", "mcp__files__list_*"] }
`;

export function addInit(program: Command, { stderr }: Launcher): void {
  program
    .command("init")
    .description(`write a starter ${PROJECT_FILE}, unless there is one`)
    .addHelpText("after", examples(program, "init", "init --config team.yaml"))
    .action(async () => {
      const path: string = program.opts().config ?? PROJECT_FILE;
      await writeFile(path, STARTER, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
        throw error.code === "EEXIST" ? new Error(`${path} exists already, and was left as it is.`) : error;
      });
      await printLines(stderr, [`Wrote ${path}. Set its endpoint, then try: teammates run scout "GOAL"`]);
    });
}
