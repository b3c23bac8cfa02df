import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // Neither is isolated: loading the engine anew for each file would take longer than most of the tests.
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{app,engine,scenario-schema}/**/*.test.{ts,tsx}'],
          exclude: ['**/*.browser.test.ts'],
          // Dexie looks for IndexedDB once, in whichever file loads it first.
          setupFiles: ['fake-indexeddb/auto'],
          isolate: false,
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['app/**/*.browser.test.ts'],
          isolate: false,
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
