import type { MockHostOptions } from "@hermes-teammates/mock-host";

/** What an operator would put in the settings. */
export const settingsFor = ({ personApproves }: { personApproves: boolean }): Record<string, unknown> => ({
  teammates: {
    scout: {
      description: "Finds facts",
      instructions: "List the facts that the task needs, briefly.",
      review: { approve: true },
    },
    writer: {
      description: "Turns research into plans",
      instructions: "Write a short plan from the research.",
      review: { by: "reviewer", approve: true },
    },
    reviewer: {
      description: "Checks work",
      instructions: "A plan must say how to roll back.",
      tools: { allow: [] },
      review: { approve: !personApproves },
    },
  },
});

const BUILD_LOG =
  "The log: checkout 10 s (ci.yml:9), npm install 6 min (ci.yml:14), tests 110 s (ci.yml:17).";

/** What a parent model would send: one call for the whole job. */
export const chainCall = {
  steps: [
    { teammate: "scout", title: "Research why a CI build is slow", body: BUILD_LOG },
    { teammate: "writer", title: "Plan a faster build" },
    { teammate: "reviewer", title: "Review the plan for release" },
  ],
  advance: true,
  wait_seconds: 300,
};

const PLAN = "Cache the dependencies, keyed on the lockfile.";
const ROLLBACK = "To roll back, delete the cache step.";

/** Stand-ins for the teammates' models. Each answers from the context that the team really gave it. */
export const scripts: MockHostOptions["scripts"] = {
  async scout(child) {
    child.useTool("read_file");
    await child.sleep(4);
    child.step({ usage: { tokensInput: 1200, tokensOutput: 60 } });
    return "Installing dependencies takes 6 of the build's 8 minutes (ci.yml:14).";
  },
  async writer(child) {
    await child.sleep(5);
    child.step({ usage: { tokensInput: 900, tokensOutput: 80 } });
    if (!child.request.context.includes("ci.yml:14")) throw new Error("The research did not arrive.");
    return child.request.context.includes("no way back") ? `${PLAN} ${ROLLBACK}` : PLAN;
  },
  async reviewer(child) {
    await child.sleep(3);
    child.step({ usage: { tokensInput: 700, tokensOutput: 30 } });
    const safe = child.request.context.includes(ROLLBACK);
    const isGate = child.request.goal.includes('"severity"');
    if (!isGate)
      return safe ? "Verdict: ship it. The plan is small and can be undone." : "Verdict: do not ship.";
    return JSON.stringify(
      safe
        ? { severity: "none", findings: [] }
        : { severity: "blocker", findings: ["The plan has no way back."] },
    );
  },
};
