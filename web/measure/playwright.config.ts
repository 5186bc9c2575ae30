import { defineConfig } from '@playwright/test';
import usual from '../playwright.config';

/** What is run by hand against the site: its benchmark, and other browsers. */
export default defineConfig({
  ...usual,
  testDir: '.',
  timeout: 900_000,
  workers: 1,
  projects: [{ name: 'site' }],
});
