import type { TestProject } from "vitest/node";
import { installHermes } from "./builds.js";

export default async function provideBuild(project: TestProject): Promise<void> {
  const build = project.getProvidedContext().requestedBuild;
  project.provide("build", { ...build, bin: build.bin ?? (await installHermes(build.name)) });
}
