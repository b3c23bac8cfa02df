import { Pencil, Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { writeHandbook } from '../../engine/rulebook/handbook.ts';
import { voiceOf } from '../../engine/rulebook/voice.ts';
import type { BundledScenario } from '../_gallery/bundled.ts';
import { useText } from '../_i18n/use-text.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { HandbookView } from './HandbookView.tsx';
import { useCatalogs } from './use-catalogs.ts';

/** Written while the site is built, so that the page carries neither the engine nor its messages. */
export function BundledRules({ id, scenario }: Omit<BundledScenario, 'text'>): ReactNode {
  const t = useTranslations('reference');
  const routes = routesFor(useLocale());
  const text = useText();
  const handbook = writeHandbook(scenario, voiceOf(useCatalogs(), scenario));
  const actions = (
    <>
      <ButtonLink size="small" icon={Play} href={routes.play(id)}>
        {t('watch')}
      </ButtonLink>
      <ButtonLink size="small" icon={Pencil} href={routes.editCopy(id)}>
        {t('editCopy')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={text(scenario.title)} lead={text(scenario.summary)} actions={actions}>
      <HandbookView handbook={handbook} scenario={{ ...scenario, examples: [] }} standalone />
    </Page>
  );
}
