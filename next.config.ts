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
  experimental: { agentUpgrade: false, globalNotFound: true },
};

export default createNextIntlPlugin('./app/_i18n/request.ts')(config);
