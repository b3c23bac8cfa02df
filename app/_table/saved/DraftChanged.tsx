import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useDraftText } from '../../_drafts/use-draft-text.ts';
import type { Question } from '../../_reference/ask-worker.ts';
import { useReferenceWorker } from '../../_reference/use-reference-worker.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { playsAlike } from '../sitting.ts';

interface DraftChangedProps {
  readonly draftId: string;
  /** The scenario of the game. */
  readonly played: Scenario;
  readonly onAdopt: (scenario: Scenario) => void;
}

/** Follows the draft, in this tab or another. While it is missing or has errors, there is nothing to offer. */
export function DraftChanged({ draftId, played, onAdopt }: DraftChangedProps): ReactNode {
  const t = useTranslations('table.changed');
  const draft = useDraftText(draftId);
  const text = draft.status === 'ready' ? draft.text : undefined;
  const check = useCallback<Question<Scenario | undefined>>(
    async (worker) => (await worker.check(text ?? '')).scenario,
    [text],
  );
  const answer = useReferenceWorker(text === undefined ? undefined : check);
  const current = answer.status === 'ready' ? answer.value : undefined;
  const differs = useMemo(() => current && !playsAlike(current, played), [current, played]);
  const [declined, setDeclined] = useState<Scenario>();
  if (!current || !differs || declined === current) return null;
  const actions = (
    <>
      <Button size="small" variant="primary" onClick={() => onAdopt(current)}>
        {t('adopt')}
      </Button>
      <Button size="small" onClick={() => setDeclined(current)}>
        {t('keep')}
      </Button>
    </>
  );
  return <Notice title={t('title')} actions={actions} />;
}
