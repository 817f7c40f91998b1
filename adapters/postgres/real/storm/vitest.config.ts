import { defineConfig } from "vitest/config";
import shared from "../vitest.config.js";

// It has a server of its own, and needs the machine to itself.
export default defineConfig({
  ...shared,
  test: { ...shared.test, include: ["postgres/real/storm/*.test.ts"], globalSetup: [] },
});
