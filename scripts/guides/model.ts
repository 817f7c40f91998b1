type Move = string | { call: string; args: object } | { status: number; message: string };

/** When the prompt holds all of `when`, the model makes these moves in turn, and then repeats the last. */
interface Script {
  when: string[];
  moves: Move[];
}

const verdict = (severity: string, ...findings: string[]): string => JSON.stringify({ severity, findings });
const edit = (path: string, old_string: string, new_string: string): Move => ({
  call: "patch",
  args: { path, old_string, new_string },
});

/** The first that fits is used. A later answer needs the words that only a working hand-over puts in its prompt. */
const SCRIPTS: Record<string, Script[]> = {
  "give-work.md": [
    {
      when: ["matters most", "undeclared"],
      moves: ["Undeclared imports, because they fail only at run time."],
    },
    { when: ["risks of moving"], moves: ["Two risks: undeclared imports break, and CI needs a new cache."] },
    {
      when: ["Review this plan", "on Friday"],
      moves: ["Verdict: risky. Nobody is there to mend CI on Saturday."],
    },
    {
      when: ["Compare the lockfile"],
      moves: [
        { status: 402, message: "You have no credit left." },
        "Both pin every version. pnpm's is shorter.",
      ],
    },
  ],
  "run-a-chain.md": [
    { when: ["Add a way back"], moves: ["1. Declare every import. 2. Switch CI. 3. Keep the old lockfile."] },
    { when: ["Plan the move", "Undeclared"], moves: ["1. Declare every import. 2. Switch CI."] },
    { when: ["List the risks"], moves: ["Undeclared imports break."] },
    { when: ["List the gains"], moves: ["Installs are faster."] },
  ],
  "check-and-review.md": [
    { when: ["severity", "CI needs"], moves: [verdict("nit", "Say which CI.")] },
    { when: ["severity"], moves: [verdict("blocker", "Cover CI too.")] },
    {
      when: ["Cover CI too"],
      moves: ["Undeclared imports break, and CI needs a new cache. Source: pnpm.io"],
    },
    { when: ["Name a source"], moves: ["Undeclared imports break. Source: pnpm.io"] },
    { when: ["List the risks"], moves: ["Undeclared imports break."] },
  ],
  "second-opinion.md": [
    {
      when: ["flaky", "hold"],
      moves: ['{"decision": "ship", "confidence": 0.6, "reason": "They may hide a bug."}'],
    },
    { when: ["drop the column"], moves: ["Stop writing to the column first, and drop it a release later."] },
  ],
  "use-your-agents.md": [{ when: ["Cite the file and line"], moves: ["No findings."] }],
  "typed-answers-and-questions.md": [
    { when: ["crashes on start"], moves: ['Here it is: {"decision": "bug", "confidence": 0.9}'] },
    { when: ["PostgreSQL"], moves: ["Run pg_dump each night, and keep 30 copies."] },
    { when: ["Plan our backups"], moves: ["QUESTION: Which database do you use?"] },
  ],
  "coding-team.md": [
    { when: ["severity"], moves: [verdict("none")] },
    {
      when: ["Test digits"],
      moves: [
        edit("check.js", '"hello-world");', '"hello-world");\nassert.equal(slug("A 1"), "a-1");'),
        "Added a test.",
      ],
    },
    {
      when: ["Write a README"],
      moves: [{ call: "write_file", args: { path: "README.md", content: "# slug\n" } }, "Wrote it."],
    },
    {
      when: ["drop punctuation"],
      moves: [
        edit("src/slug.js", 'replaceAll(" ", "-")', 'match(/[a-z0-9]+/g).join("-")'),
        "slug() now keeps only letters and digits.",
      ],
    },
  ],
  "see-and-cap-the-cost.md": [
    {
      when: ["Compare our rivals"],
      moves: [{ call: "search_files", args: { pattern: "rival" } }, "No notes on rivals yet."],
    },
    {
      when: ["What do our notes"],
      moves: [{ call: "read_file", args: { path: "notes.md" } }, "I found no notes."],
    },
  ],
  "several-machines.md": [
    { when: ["rivals price"], moves: ["Two of the three charge by the seat."] },
    { when: ["our rivals"], moves: ["Acme, Bolt and Cord."] },
  ],
  "leave-it-running.md": [
    { when: ["Write it up", "Bees"], moves: ["Today's brief: bees dance to give directions."] },
    { when: ["Research bees"], moves: ["Bees dance to give directions."] },
    { when: ["rivals price"], moves: ["Two of the three charge by the seat."] },
  ],
};

export function modelFor(guide: string): (request: { prompt: string }) => Move {
  const scripts = structuredClone(SCRIPTS[guide] ?? []);
  return ({ prompt }) => {
    const { moves = [] } = scripts.find(({ when }) => when.every((words) => prompt.includes(words))) ?? {};
    const move = moves.length > 1 ? moves.shift() : moves[0];
    return move ?? { status: 400, message: `model.ts has no script for this request of ${guide}.` };
  };
}
