import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The system's Chromium if there is one; otherwise Playwright uses the one that it installed. The shell is the quickest. */
function chromium(): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  return process.env['CHROMIUM'] || onPath;
}

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // Each test has a server and a browser's storage of its own.
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env['CI'],
  reporter: 'list',
  projects: [
    { name: 'installed', grepInvert: /@site/ },
    { name: 'site', grepInvert: /@host/, use: { serviceWorkers: 'block' } },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: chromium() },
    screenshot: 'only-on-failure',
  },
});
