import { defineConfig } from "vitest/config";
import quick, { LONG_TESTS } from "./vitest.config.js";

export default defineConfig({ ...quick, test: { ...quick.test, include: LONG_TESTS, exclude: [] } });
