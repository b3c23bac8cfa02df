import type { Locale } from '../_i18n/locales.ts';
import { assetUrl, routesFor } from '../_ui/routes.ts';
import { findGuidePage } from './pages.ts';

const PUBLIC_FOLDER = /^(\.\.\/)+public(?=\/)/;

/** Where a link written for the docs folder leads on the site. Undefined for a file that the site does not have. */
export function siteAddress(link: string, locale: Locale): string | undefined {
  if (/^(#|https:)/.test(link)) return link;
  if (PUBLIC_FOLDER.test(link)) return assetUrl(link.replace(PUBLIC_FOLDER, ''));
  const [, name = '', anchor = ''] = /^([\w-]+)\.md(#.*)?$/.exec(link) ?? [];
  const page = findGuidePage(name);
  return page && assetUrl(routesFor(locale).guidePage(page)) + anchor;
}
