/** The scenarios that a person can pick from. */

import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Text } from '../../scenario-schema/format/basics.ts';
import { type Draft, isDamaged, isFromNewerRelease } from '../_drafts/draft.ts';
import { glanceAt } from '../_drafts/glance.ts';
import { useDrafts } from '../_drafts/use-drafts.ts';
import { useTitleOf } from '../_drafts/use-title-of.ts';
import { useWhen } from '../_i18n/use-when.ts';
import { fetchScenarioText } from './fetch-bundled.ts';

export interface BundledTitle {
  readonly id: string;
  readonly title: Text;
}

export interface Choice {
  readonly value: string;
  readonly name: string;
  /** Its name, with where it comes from. */
  readonly label: string;
  readonly read: () => Promise<string | undefined>;
  readonly draft?: Draft;
}

/** The drafts, then the bundled scenarios. */
export function useScenarioChoices(bundled: readonly BundledTitle[]): Choice[] {
  const t = useTranslations('changes.sources');
  const titleOf = useTitleOf();
  const when = useWhen();
  const drafts = useDrafts();
  const glanced = useMemo(
    () =>
      drafts
        ?.filter((draft) => !isDamaged(draft) && !isFromNewerRelease(draft))
        .map((draft) => ({ draft, glance: glanceAt(draft.text) })),
    [drafts],
  );
  return [
    ...(glanced ?? []).map(({ draft, glance }): Choice => {
      const name = titleOf(glance);
      const label = t('draft', { name, when: when(draft.updatedAt) });
      return { value: `draft:${draft.id}`, name, label, read: async () => draft.text, draft };
    }),
    ...bundled.map(({ id, title }): Choice => {
      const name = titleOf({ title });
      return { value: `scenario:${id}`, name, label: name, read: () => fetchScenarioText(id) };
    }),
  ];
}
