// The tests drive the built page from file://, in the Chromium that is installed.
import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/places.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
