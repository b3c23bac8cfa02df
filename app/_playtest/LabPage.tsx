'use client';
import { BookOpen, Pencil, Play } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../_i18n/use-text.ts';
import { BundledGate, DraftGate } from '../_reference/ScenarioGate.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { Lab } from './Lab.tsx';
import { useLabStopsOnLeaving } from './run/last-session.ts';

function LabOf({ id, draft }: { readonly id: string; readonly draft: boolean }): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const text = useText();
  useLabStopsOnLeaving();
  const Gate = draft ? DraftGate : BundledGate;
  const actions = (
    <>
      <ButtonLink size="small" icon={BookOpen} href={draft ? routes.draftRules(id) : routes.rules(id)}>
        {t('lab.rules')}
      </ButtonLink>
      <ButtonLink size="small" icon={Play} href={draft ? routes.playDraft(id) : routes.play(id)}>
        {t('lab.play')}
      </ButtonLink>
      <ButtonLink size="small" icon={Pencil} href={draft ? routes.editDraft(id) : routes.editCopy(id)}>
        {t(draft ? 'reference.edit' : 'reference.editCopy')}
      </ButtonLink>
    </>
  );
  return (
    <Gate id={id} title={t('lab.title')}>
      {(scenario) => (
        <Page title={t('lab.titleOf', { title: text(scenario.title) })} width="wide" actions={actions}>
          <Lab subject={id} host={{ scenario, origin: draft ? { draft: id } : { scenario: id } }} />
        </Page>
      )}
    </Gate>
  );
}

/** The lab for the draft or the bundled scenario that the address names, else `choice`. */
export function LabPage({ choice }: { readonly choice: ReactNode }): ReactNode {
  const query = useSearchParams();
  const draft = query.has('draft');
  const id = query.get(draft ? 'draft' : 'scenario');
  return id === null ? choice : <LabOf key={id} id={id} draft={draft} />;
}
