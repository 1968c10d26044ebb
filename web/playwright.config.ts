import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  outputDir: '../.cache/playwright',
  // The tests share one server, whose model takes a core of its own.
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 900 }, screenshot: 'only-on-failure' },
});
