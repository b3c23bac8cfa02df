import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { type Draft, isFromNewerRelease } from '../../_drafts/draft.ts';
import { draftStore } from '../../_drafts/drafts.ts';
import { glanceAt } from '../../_drafts/glance.ts';
import { useStored } from '../../_drafts/use-stored.ts';
import { useText } from '../../_i18n/use-text.ts';

interface DraftChoice extends Pick<Draft, 'id' | 'text'> {
  readonly title: string;
}

const listDrafts = (): Promise<Draft[]> => draftStore.list();

/** The drafts that something can be copied from. */
export function useDraftChoices(): DraftChoice[] {
  const t = useTranslations('editor.start');
  const read = useText();
  const drafts = useStored(listDrafts);
  return useMemo(
    () =>
      (drafts.status === 'ready' ? drafts.value : [])
        .filter((draft) => typeof draft.text === 'string' && !draft.trashedAt && !isFromNewerRelease(draft))
        .map(({ id, text }) => ({ id, text, title: read(glanceAt(text).title).trim() || t('untitled') })),
    [drafts, read, t],
  );
}
