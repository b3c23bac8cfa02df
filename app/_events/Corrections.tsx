import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { PackComparison } from '../_changes/PackComparison.tsx';
import { useWhen } from '../_drafts/use-wording.ts';
import { LoadFailure, Waiting } from '../_reference/Status.tsx';
import { Select } from '../_ui/Select.tsx';
import styles from './Events.module.css';
import type { Listed } from './keeping/event-store.ts';
import { useStoredPack } from './use-stored-pack.ts';

/** What changed since one of the earlier packs of the same event, of which there is at least one. */
export function Corrections({
  pack,
  earlier,
}: {
  readonly pack: Pack;
  readonly earlier: readonly Listed[];
}): ReactNode {
  const t = useTranslations('events.changes');
  const when = useWhen();
  const [picked, pick] = useState<string>();
  const id = picked ?? earlier[0].item.id;
  const answer = useStoredPack('pack', id);
  const before = answer.status === 'ready' ? answer.value?.pack : undefined;
  return (
    <>
      <Select
        label={t('since')}
        className={styles.choice}
        value={id}
        options={earlier.map(({ item, time }) => ({ value: item.id, label: t('packOf', { when: when(time) }) }))}
        onChange={pick}
      />
      {answer.status === 'waiting' ? (
        <Waiting>{t('loading')}</Waiting>
      ) : before ? (
        <PackComparison before={before} after={pack} />
      ) : (
        <LoadFailure />
      )}
    </>
  );
}
