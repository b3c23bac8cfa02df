import { CopyPlus, Pencil } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { fingerprintOfPack } from '../../scenario-schema/events/write-pack.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { OpenFileButton, OpenFileFeedback } from '../_drafts/OpenFile.tsx';
import { useFileOpener } from '../_drafts/use-file-opener.ts';
import { Fingerprint } from '../_share/Fingerprint.tsx';
import { Button, ButtonLink } from '../_ui/Button.tsx';
import { Checkbox } from '../_ui/Checkbox.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { Panel } from '../_ui/Panel.tsx';
import { routesFor } from '../_ui/routes.ts';
import { DownloadPack } from './DownloadPack.tsx';
import styles from './Events.module.css';
import { EventTabs } from './EventTabs.tsx';
import { isUnstored, keepNew, type Listed } from './keeping/event-store.ts';
import { ScenarioList } from './ScenarioList.tsx';
import { ScheduleTable } from './ScheduleTable.tsx';
import { saveCopy } from './save-copy.ts';
import { useEventPlan } from './use-event-plan.ts';
import { useEventWords } from './use-event-words.ts';

interface PackViewProps {
  readonly id: string;
  readonly pack: Pack;
  /** Every pack of this event that the browser keeps, this one too, newest first. */
  readonly versions: readonly Listed[];
}

/** A pack as its recipient sees it. */
export function PackView({ id, pack, versions }: PackViewProps): ReactNode {
  const t = useTranslations('events');
  const router = useRouter();
  const format = useFormatter();
  const routes = routesFor(useLocale());
  const opener = useFileOpener();
  const words = useEventWords(pack);
  const planning = useEventPlan(pack);
  const [showSeeds, setShowSeeds] = useState(false);
  const code = useMemo(() => fingerprintOfPack(pack), [pack]);
  const at = versions.findIndex(({ item }) => item.id === id);
  const earlier = versions.slice(at + 1);

  const prepare = async (): Promise<void> =>
    router.push(routes.event(await keepNew('event', { ...pack, writtenAt: undefined })));
  const copy = (key: string): ReactNode => (
    <Button
      size="small"
      icon={CopyPlus}
      onClick={async () => router.push(routes.editDraft(await saveCopy(pack.scenarios[key])))}
    >
      {t('scenarios.saveCopy')}
    </Button>
  );
  const actions = (
    <>
      <OpenFileButton opener={opener} />
      <DownloadPack pack={pack} />
      <Button icon={Pencil} onClick={prepare}>
        {t('pack.edit')}
      </Button>
    </>
  );
  const lead = (
    <>
      {pack.organizers?.length ? `${t('pack.by', { organizers: format.list(pack.organizers) })} · ` : ''}
      <Fingerprint code={code} />
    </>
  );
  return (
    <Page title={words.title} lead={lead} actions={actions}>
      <div className={styles.stack}>
        <OpenFileFeedback opener={opener} />
        {isUnstored(id) && <Notice tone="warning">{t('pack.unstored')}</Notice>}
        {at > 0 && (
          <Notice
            tone="warning"
            actions={<ButtonLink href={routes.pack(versions[0].item.id)}>{t('pack.openNewest')}</ButtonLink>}
          >
            {t('pack.outdated')}
          </Notice>
        )}
        <EventTabs pack={pack} {...planning} earlier={earlier} first={earlier.length > 0 ? 'changes' : 'schedule'}>
          {pack.notes && <p className={styles.written}>{pack.notes}</p>}
          <Panel title={t('scenarios.title')}>
            <ScenarioList pack={pack} commands={copy} />
          </Panel>
          <Panel title={t('tabs.schedule')}>
            <div className={styles.stack}>
              <ScheduleTable pack={pack} plan={planning.plan} showSeeds={showSeeds} linked />
              <Checkbox
                label={t('pack.showSeeds')}
                help={t('pack.seedsHelp')}
                checked={showSeeds}
                onChange={setShowSeeds}
              />
            </div>
          </Panel>
        </EventTabs>
      </div>
    </Page>
  );
}
