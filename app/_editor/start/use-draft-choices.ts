import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { type Draft, isFromNewerRelease } from '../../_drafts/draft.ts';
import { glanceAt } from '../../_drafts/glance.ts';
import { useDrafts } from '../../_drafts/use-drafts.ts';
import { useText } from '../../_i18n/use-text.ts';

interface DraftChoice extends Pick<Draft, 'id' | 'text'> {
  readonly title: string;
}

/** The drafts that something can be copied from. */
export function useDraftChoices(): DraftChoice[] {
  const t = useTranslations('editor.start');
  const read = useText();
  const drafts = useDrafts();
  return useMemo(
    () =>
      (drafts ?? [])
        .filter((draft) => typeof draft.text === 'string' && !isFromNewerRelease(draft))
        .map(({ id, text }) => ({ id, text, title: read(glanceAt(text).title).trim() || t('untitled') })),
    [drafts, read, t],
  );
}
