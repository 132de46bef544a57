// Runs the benchmark alone, in the browser that the tests use.
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig(tests, { testDir: ".", workers: 1, outputDir: "../test-results" });
