import { defineConfig } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** CHROMIUM, or one on the PATH, or else the one that `npx playwright install chromium` fetches. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return (
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export default defineConfig({
  workers: 1,
  // A passing test never waits these out. They are long so that a busy machine fails none.
  timeout: 400_000,
  expect: { timeout: 45_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1100, height: 760 },
    deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
    actionTimeout: 45_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
  projects: ["unit", "browser", "benchmark"].map((name) => ({ name, testDir: `tests/${name}` })),
});
