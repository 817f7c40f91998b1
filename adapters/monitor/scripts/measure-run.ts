// Times how long a run's view takes to open in Chromium, for small and large diffs and transcripts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { type Office, openOffice } from "../src/testing/office.js";
import { chromiumPath, NO_CHROMIUM } from "../test/chromium.js";
import { openWorkshop } from "../test/reviewed-work.js";

const SAMPLES = 7;
const MOST_TIMES = 3;

interface Case {
  name: string;
  office: Office;
  runId: string;
  /** Is on the page once it has opened. */
  selector: string;
}

async function diffOf(lines: number, files: number): Promise<Case> {
  const office = await openWorkshop({
    files: { old: "" },
    coder({ request }) {
      for (let file = 0; file < files; file++) {
        const code = Array.from(
          { length: lines / files },
          (_, n) => `export const value${n} = await read("item-${file}-${n}"); // cached\n`,
        );
        writeFileSync(join(String(request.folder), `part${file}.ts`), code.join(""));
      }
      return "Done.";
    },
  });
  return {
    name: `${lines} lines, ${files} files`,
    office,
    runId: (await office.inReview(1)).run_id,
    selector: ".line",
  };
}

async function stepsOf(steps: number): Promise<Case> {
  const office = await openOffice(
    { scout: {} },
    {
      scout(child) {
        for (let n = 0; n < steps / 3; n++) {
          child.step({ text: "I will read the next file.", usage: { tokensInput: 900, tokensOutput: 40 } });
          child.useTool("read_file", {
            arguments: { path: `src/${n}.ts` },
            result: "const line = 1;\n".repeat(125),
          });
        }
        return "Done.";
      },
    },
  );
  const runId = await office.assign("scout", "Read");
  await office.clock.advance(1);
  return { name: `${(await office.panel.run(runId))?.step_count} steps`, office, runId, selector: ".step" };
}

if (!chromiumPath) throw new Error(NO_CHROMIUM);
const browser = await chromium.launch({ executablePath: chromiumPath });

const page = await browser.newPage();

/** From following a link in the loaded page to the frame after the first line or step is drawn. */
async function open({ office, runId, selector }: Case): Promise<number> {
  await page.goto(office.monitor.url);
  await page.getByRole("heading", { name: "Timeline" }).waitFor();
  return page.evaluate(`new Promise((resolve) => {
    const began = performance.now();
    location.hash = "run?id=${runId}";
    const done = () => resolve(performance.now() - began);
    const look = () => requestAnimationFrame(document.querySelector("${selector}") ? done : look);
    look();
  })`);
}

const groups = [
  [await diffOf(10, 1), await diffOf(10_000, 1), await diffOf(10_000, 200)],
  [await stepsOf(9), await stepsOf(2000)],
];
for (const cases of groups) {
  const times: number[][] = cases.map(() => []);
  // In turn, so that other work on the machine weighs on each alike.
  for (let sample = 0; sample < SAMPLES; sample++)
    for (const [index, one] of cases.entries()) times[index]?.push(await open(one));
  const medians = times.map((all) => all.sort((a, b) => a - b)[Math.floor(SAMPLES / 2)] ?? Number.NaN);
  for (const [index, median] of medians.entries()) {
    const ratio = median / Number(medians[0]);
    console.log(`${cases[index]?.name}: ${Math.round(median)} ms, ${ratio.toFixed(2)}×`);
    if (!(ratio <= MOST_TIMES)) process.exitCode = 1;
  }
}
await browser.close();
for (const { office } of groups.flat()) await office.close();
