import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/browsers.js";

export default defineConfig({
  testMatch: /\/(tests\/(browser|releases)|games\/[^/]+\/tests|arcade\/tests)\/.*\.spec\.js$/,
  testIgnore: /\/node_modules\//,
  outputDir: "build/browser-tests",
  // Tests tagged @long belong to ./dev test --all.
  grepInvert: process.env.SKIFF_TEST_ALL ? undefined : /@long/,
  forbidOnly: true,
  // A software GPU keeps a second core busy for each page, though a page also waits for much of its time.
  workers: Math.max(2, availableParallelism() >> 1),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 800, height: 600 },
    locale: "en-US",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
