import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

/** The tests that depend most on the AI SDK, with AI SDK 7 in place of 6. */
export default defineConfig({
  ssr: base.ssr,
  resolve: { alias: { ai: "ai-7", "@ai-sdk/openai-compatible": "openai-compatible-3" } },
  test: {
    ...base.test,
    include: [
      "adapters/ai-sdk/src/{ai-team,conformance,endings,fallback,floods,prompt-cache,provider-faults,signatures,steps,tool-caller,transcript,transcript-store,usage,window}.test.ts",
    ],
  },
});
