import { mkdir, rename, writeFile } from "node:fs/promises";
import { pageFiles } from "./page-files.js";

const PAGE = new URL("../page/", import.meta.url);

await mkdir(PAGE, { recursive: true });
for (const [name, text] of await pageFiles()) {
  // Tests write the page while other tests serve it, so a file must never be seen half written.
  const draft = new URL(`${name}.${process.pid}`, PAGE);
  await writeFile(draft, text);
  await rename(draft, new URL(name, PAGE));
}
