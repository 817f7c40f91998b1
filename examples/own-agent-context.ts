// One library in someone else's agent: no team, ledger or host, only a prompt that must fit.
import { buildContext } from "@hermes-teammates/context";

const buildLog = `Build 412 started.\n${"Compiling a module.\n".repeat(2000)}FAILED: parse.test.ts, line 88.`;

const { text, clipped } = buildContext(
  {
    instructions: "Explain the failure in one sentence.",
    sources: [
      { teammate: "ci", runId: "log", goal: "Build main", result: buildLog },
      {
        teammate: "git",
        runId: "commit",
        goal: "Show the last commit",
        result: "Allow empty input in parse()",
      },
    ],
  },
  { maxChars: 600 },
);

// Send `text` to your model. The short parts are whole, and the long one keeps its head and its tail.
console.log(text);
console.log("Clipped:", clipped.map(({ part }) => part).join(", "));
