import { defineConfig } from "@playwright/test";
import { chromiumPath, root } from "./places.ts";

export default defineConfig({
  outputDir: `${root}/build/web/test-results`,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" }, // The run then waits to be started.
    launchOptions: { executablePath: chromiumPath },
  },
});
