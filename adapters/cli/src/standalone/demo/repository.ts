import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { PROJECT_FILE } from "../launcher.js";

export const SOURCE_FILE = "slug.mjs";
export const CARD = {
  teammate: "coder",
  title: "Make slug() drop punctuation",
  body: `In ${SOURCE_FILE}, "Hello, World!" must become "hello-world".`,
};

/** The source file, with one more step in the middle. */
export function slugWith(step: string): string {
  return `export const slug = (title) => title.toLowerCase()${step}.replaceAll(" ", "-");\n`;
}

export const CHECK_FAILURE: RegExp = /^Expected .*/m;
const CHECK = `import { slug } from "./${SOURCE_FILE}";

const got = slug("Hello, World!");
if (got !== "hello-world") {
  console.log(\`Expected "hello-world", got "\${got}"\`);
  process.exit(1);
}
`;

const TEAM = `# The demo scripts its model. Any other command uses this endpoint.
endpoint:
  base_url: https://api.openai.com/v1
  model: gpt-5-mini
  api_key_env: OPENAI_API_KEY

teammates:
  coder:
    instructions: Make the smallest change that does the task. Say what you changed.
    toolsets: [file]
    workspace: { merge: true, protect: [check.mjs] }
    review: { check: [node, check.mjs], by: reviewer, max_rounds: 2, approve: true }
  reviewer:
    instructions: Read the diff. Wrong behaviour is a blocker; style is a nit.
    toolsets: [file]
    tools: { allow: [read_file, search_files] }
`;

/** Makes a small project with a team, on the branch `main`. */
export async function createRepository(folder: string): Promise<void> {
  await mkdir(folder);
  const files = { [SOURCE_FILE]: slugWith(""), "check.mjs": CHECK, [PROJECT_FILE]: TEAM };
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  await git(folder, "init", "--initial-branch=main");
  await git(folder, "add", "--all");
  await git(
    folder,
    "-c",
    "user.name=Demo",
    "-c",
    "user.email=demo@teammates.invalid",
    "commit",
    "--message=Start",
  );
}

/** Without the user's settings, and without variables such as GIT_DIR, which would name another repository. */
export async function git(cwd: string, ...args: string[]): Promise<string> {
  const others = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  const env = { ...Object.fromEntries(others), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  const { stdout } = await promisify(execFile)("git", args, { cwd, env }).catch((cause) => {
    throw cause.code === "ENOENT" ? new Error("The demo needs git, and none is on your PATH.") : cause;
  });
  return stdout.trimEnd();
}
