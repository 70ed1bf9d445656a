import { defineConfig, type Plugin } from 'vitest/config';

/** Tests start worker threads from their source, which Node runs as it is. */
const workersFromSource: Plugin = {
  name: 'workers-from-source',
  enforce: 'pre',
  load: (id) => (id.endsWith('?modulePath') ? `export default ${JSON.stringify(id.split('?')[0])}` : undefined),
};

export default defineConfig({
  plugins: [workersFromSource],
  test: {
    include: ['{electron,renderer,shared}/**/*.test.ts'],
    setupFiles: ['electron/testing/setup.ts'],
    testTimeout: 120_000,
  },
});
