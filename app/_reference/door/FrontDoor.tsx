import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { expansionsOf, playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { simplestFirst } from '../../_gallery/order.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { bundledScenarios } from '../../_source/bundled.ts';
import { Page } from '../../_ui/Page.tsx';
import { routesFor } from '../../_ui/routes.ts';
import { BOOK_IDS, bundledPage } from '../bundled-pages.ts';
import { AskButton } from './AskButton.tsx';
import { OwnDrafts } from './OwnDrafts.tsx';
import { type Entry, Shelf } from './Shelf.tsx';

/** The base game's book is the page of this scenario. */
const BASE = 'base';

/** All the rules that the site has. It runs on the server. */
export function FrontDoor(): ReactNode {
  const t = useTranslations('reference');
  const locale = useLocale();
  const routes = routesFor(locale);
  const terms = useTerms();
  const books = [BASE, ...BOOK_IDS].map((id): Entry => {
    const { title, summary } = bundledPage(id, locale).page.tables[0].book;
    return { href: routes.rules(id), title, summary };
  });
  const scenarios = simplestFirst(bundledScenarios())
    .filter(({ id }) => id !== BASE)
    .map(
      ({ id, scenario }): Entry => ({
        href: routes.rules(id),
        title: terms.text(scenario.title),
        summary: terms.text(scenario.summary),
        facts: [terms.players(playerCountsOf(scenario)), ...expansionsOf(scenario, 'required').map(terms.expansion)],
        picture: routes.picture(id),
      }),
    );
  return (
    <Page title={t('title')} lead={t('door.lead')} actions={<AskButton />}>
      <Shelf title={t('door.books')} entries={books} />
      <Shelf title={t('door.scenarios')} entries={scenarios} />
      <OwnDrafts />
    </Page>
  );
}
