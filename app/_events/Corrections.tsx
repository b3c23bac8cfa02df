import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { fingerprintOfPack } from '../../scenario-schema/events/write-pack.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { PackComparison } from '../_changes/PackComparison.tsx';
import { useWhen } from '../_i18n/use-when.ts';
import { Select } from '../_ui/Select.tsx';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import styles from './Events.module.css';
import type { Listed } from './keeping/event-store.ts';
import { useStoredPack } from './use-stored-pack.ts';

/** Undefined for a damaged one. */
function fingerprintOfListed({ item }: Listed): string | undefined {
  try {
    return fingerprintOfPack(JSON.parse(item.text) as Pack);
  } catch {
    return undefined;
  }
}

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
  // Straight after a download the newest pack is the event itself, and the one before it has the news.
  const usual = useMemo(() => {
    const code = fingerprintOfPack(pack);
    return earlier.find((each) => fingerprintOfListed(each) !== code) ?? earlier[0];
  }, [pack, earlier]);
  const id = picked ?? usual.item.id;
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
