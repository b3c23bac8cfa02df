import { Pencil, Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TableRules } from '../../engine/rulebook/page/rules-page.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { assetUrl, routesFor, type TableChoices } from '../_ui/routes.ts';
import { BOOK_IDS, bundledPage } from './bundled-pages.ts';
import { Forward } from './page/Forward.tsx';
import { RulesView } from './page/RulesView.tsx';
import { slugOf, tableFor, USUAL_CHOICE } from './page/table-choice.ts';
import { wordsOnly } from './page/travel-light.ts';

interface BundledRulesProps {
  readonly id: string;
  /** Makes it a copy for that table alone, for readers without JavaScript. */
  readonly slug?: string;
}

/** A book has no board of its own, so its positions are checked on a bundled one. */
const BOARDS_OF_BOOKS: Readonly<Record<string, ({ readonly scenario: string } & TableChoices) | undefined>> = {
  'first-game': { scenario: 'base', players: 4 },
  'five-six-players': { scenario: 'base', players: 6 },
  seafarers: { scenario: 'four-islands' },
  'cities-and-knights': { scenario: 'base', players: 4, with: ['cities-and-knights'] },
};

/** Written while the site is built, so that the page carries neither the engine nor its messages. */
export function BundledRules({ id, slug }: BundledRulesProps): ReactNode {
  const t = useTranslations('reference');
  const locale = useLocale();
  const routes = routesFor(locale);
  const { page, scenario, fingerprint } = bundledPage(id, locale);
  const usual = tableFor(page.tables, USUAL_CHOICE);
  const copied = page.tables.find((table) => slugOf(table) === slug);
  const addressOf = (table: TableRules): string =>
    assetUrl(table === usual ? routes.rules(id) : routes.tableRules(id, slugOf(table)));
  const copies = page.tables
    .filter((table) => table !== (copied ?? usual))
    .map((table) => ({ href: addressOf(table), label: table.aid?.table ?? '' }));
  const actions = BOOK_IDS.includes(id) ? (
    <ButtonLink size="small" href={routes.reference}>
      {t('allRules')}
    </ButtonLink>
  ) : (
    <>
      <ButtonLink size="small" icon={Play} href={routes.play(id)}>
        {t('play')}
      </ButtonLink>
      <ButtonLink size="small" icon={Pencil} href={routes.editCopy(id)}>
        {t('editCopy')}
      </ButtonLink>
    </>
  );
  const practice: (typeof BOARDS_OF_BOOKS)[string] = BOOK_IDS.includes(id) ? BOARDS_OF_BOOKS[id] : { scenario: id };
  const checkAt = practice && routes.checkPosition({ scenario: practice.scenario }, practice);
  const shown = copied ? { ...page, tables: [copied], examples: page.examples.map(wordsOnly) } : page;
  return (
    <Page>
      {copied && <Forward to={addressOf(usual)} players={copied.players} with={copied.with} />}
      <RulesView
        page={shown}
        scenario={scenario}
        bundled={{ id, copies }}
        actions={actions}
        checkAt={checkAt}
        fingerprint={fingerprint}
        shared={fingerprint ? { scenario: id } : undefined}
        standalone
      />
    </Page>
  );
}
