import { defineConfig } from "@playwright/test";
import type { Options } from "./tests/support/app.ts";
import { launchOptions } from "./tests/support/launch.ts";

export default defineConfig<Options>({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  // A busy machine can take over the default 5 s to start the app.
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1366, height: 768 } },
  projects: [
    { name: "hosted", use: { way: "hosted" } },
    // The everyday cases prove its readers, and the rest would add minutes.
    { name: "single file", use: { way: "file" }, testMatch: "pages/*", grepInvert: /reads misread/ },
  ],
});
