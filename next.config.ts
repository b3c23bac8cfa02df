import { availableParallelism } from 'node:os';
import type { NextConfig } from 'next';
import createNextIntlPlugin from 'next-intl/plugin';

// Next.js has no configuration key for this.
process.env.NEXT_TELEMETRY_DISABLED = '1';

/** Set HEXWRIGHT_BASE_PATH, such as `/hexwright`, to host the site in a folder. */
const basePath = (process.env.HEXWRIGHT_BASE_PATH ?? '').replace(/\/+$/, '');

const config: NextConfig = {
  output: 'export',
  trailingSlash: true,
  basePath,
  env: { NEXT_PUBLIC_BASE_PATH: basePath },
  turbopack: { resolveAlias: { 'use-intl/format-message': './app/_i18n/format-message.ts' } },
  agentRules: false,
  devIndicators: false,
  // `npm run typecheck` does this.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    globalNotFound: true,
    // Next.js would leave a core idle.
    cpus: Math.min(availableParallelism(), 4),
    // Writing the cache takes seconds, which only a later build gains from.
    turbopackFileSystemCacheForBuild: !process.env.CI,
  },
};

export default createNextIntlPlugin('./app/_i18n/request.ts')(config);
