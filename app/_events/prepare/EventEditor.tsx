import { Plus, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { fingerprintOfPack } from '../../../scenario-schema/events/write-pack.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { ConnectionNotice } from '../../_drafts/ConnectionNotice.tsx';
import { Fingerprint } from '../../_share/Fingerprint.tsx';
import type { BundledTitle } from '../../_source/use-scenario-choices.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Page } from '../../_ui/Page.tsx';
import { DownloadPack } from '../DownloadPack.tsx';
import styles from '../Events.module.css';
import { EventTabs } from '../EventTabs.tsx';
import type { Kept, Listed } from '../keeping/event-store.ts';
import { usePreparation } from '../keeping/use-preparation.ts';
import { useEventPlan } from '../use-event-plan.ts';
import { useEventWords } from '../use-event-words.ts';
import { DetailsPanel } from './DetailsPanel.tsx';
import { withNewRound } from './edits.ts';
import { RoundPanel } from './RoundPanel.tsx';
import { ScenariosPanel } from './ScenariosPanel.tsx';

interface EventEditorProps {
  readonly item: Kept;
  readonly opened: Pack;
  /** The packs of this event that were downloaded, newest first. */
  readonly sent: readonly Listed[];
  readonly bundled: readonly BundledTitle[];
  readonly onCopied: (id: string) => void;
}

export function EventEditor({ item, opened, sent, bundled, onCopied }: EventEditorProps): ReactNode {
  const t = useTranslations('events');
  const event = usePreparation(item, opened);
  const { pack, change, status, id } = event;
  const words = useEventWords(pack);
  const planning = useEventPlan(pack);
  const settled = useDeferredValue(pack);
  const code = useMemo(() => fingerprintOfPack(settled), [settled]);
  useEffect(() => {
    if (id !== item.id) onCopied(id);
  }, [id, item.id, onCopied]);

  const actions = (
    <>
      <Button icon={Undo2} disabled={!event.undo} onClick={event.undo}>
        {t('undo')}
      </Button>
      <DownloadPack pack={pack} isOwn />
    </>
  );
  const lead = (
    <>
      <span role="status">{t(`saving.${status}`)}</span> · <Fingerprint code={code} />
    </>
  );
  const canGrow = Object.keys(pack.scenarios).length > 0 && pack.rounds.length < PACK_LIMITS.rounds;
  return (
    <Page title={words.title} lead={lead} actions={actions}>
      <div className={styles.stack}>
        <ConnectionNotice />
        {status === 'failed' && (
          <Notice tone="error" actions={<Button onClick={event.retry}>{t('saving.retry')}</Button>}>
            {t('saving.help')}
          </Notice>
        )}
        {id !== item.id && <Notice tone="warning">{t('saving.copied')}</Notice>}
        {planning.plan?.flat().some((table) => 'faults' in table) && <Notice tone="warning">{t('faults')}</Notice>}
        <EventTabs pack={pack} {...planning} earlier={sent}>
          <div className={styles.columns}>
            <DetailsPanel event={event} />
            <ScenariosPanel event={event} bundled={bundled} />
          </div>
          {pack.rounds.map((_, at) => (
            <RoundPanel
              key={at}
              pack={pack}
              at={at}
              planned={planning.plan?.[at]}
              onChange={(round, field) =>
                change({ ...pack, rounds: pack.rounds.with(at, round) }, { field: field && `${at}.${field}` })
              }
              onRemove={() => change({ ...pack, rounds: pack.rounds.toSpliced(at, 1) })}
            />
          ))}
          <div>
            <Button icon={Plus} disabled={!canGrow} onClick={() => change(withNewRound(pack))}>
              {t('rounds.add')}
            </Button>
          </div>
        </EventTabs>
      </div>
    </Page>
  );
}
