import type { TestProject } from "vitest/node";
import { startServer } from "../scripts/server.js";

export default async function setup(project: TestProject) {
  const server = await startServer({ fsync: "off" });
  project.provide("server", server.url);
  return server.remove;
}
