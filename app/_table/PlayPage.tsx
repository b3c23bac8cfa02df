'use client';
import { BookOpen, Pencil } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EXPANSIONS } from '../../scenario-schema/format/names.ts';
import { useText } from '../_i18n/use-text.ts';
import { rememberInAddress } from '../_reference/query.ts';
import { BundledGate, DraftGate } from '../_reference/ScenarioGate.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { Preview } from './Preview.tsx';
import { isBotName, type Setup } from './SetupPanel.tsx';

function remember({ players, seed, bot, with: expansions }: Setup): void {
  rememberInAddress({ players, with: expansions.join(), seed, bots: bot === 'planner' ? '' : bot });
}

/** A game of the draft or the bundled scenario that the address names, else `choice`. */
export function PlayPage({ choice }: { readonly choice: ReactNode }): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const text = useText();
  const query = useSearchParams();
  const draft = query.has('draft');
  const id = query.get(draft ? 'draft' : 'scenario');
  if (id === null) return choice;

  const Gate = draft ? DraftGate : BundledGate;
  const bots = query.get('bots');
  const initial = {
    players: Number(query.get('players')),
    with: EXPANSIONS.filter((expansion) => query.get('with')?.split(',').includes(expansion)),
    seed: query.get('seed') || undefined,
    bot: isBotName(bots) ? bots : undefined,
  };
  const actions = (
    <>
      <ButtonLink size="small" icon={BookOpen} href={draft ? routes.draftRules(id) : routes.rules(id)}>
        {t('table.rules')}
      </ButtonLink>
      <ButtonLink size="small" icon={Pencil} href={draft ? routes.editDraft(id) : routes.editCopy(id)}>
        {t(draft ? 'reference.edit' : 'reference.editCopy')}
      </ButtonLink>
    </>
  );
  return (
    <Gate key={id} id={id} title={t('table.title')}>
      {(scenario) => (
        <Page title={text(scenario.title)} width="wide" actions={actions}>
          <Preview
            scenario={scenario}
            origin={draft ? { draft: id } : { scenario: id }}
            checking={query.get('mode') === 'check'}
            person={query.has('seats')}
            initial={initial}
            onSetup={remember}
          />
        </Page>
      )}
    </Gate>
  );
}
