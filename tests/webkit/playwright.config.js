import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It cannot drive the system's WebKit, so Selenium does.
export default defineConfig({
  outputDir: "../../build/webkit-tests",
  forbidOnly: true,
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
