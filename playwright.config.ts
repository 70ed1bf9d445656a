import { defineConfig } from '@playwright/test';

// Playwright sets FORCE_COLOR, and with both set every command under test would print a warning.
delete process.env.NO_COLOR;

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts', timeout: 240_000 },
    { name: 'bench', testMatch: '*.bench.ts', timeout: 1_800_000 },
  ],
  use: { actionTimeout: 60_000 },
  expect: { timeout: 30_000 },
  workers: 1,
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: true,
  reporter: 'list',
});
