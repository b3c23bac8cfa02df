import { CalendarDays, GitCompareArrows, Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { Notice } from '../_ui/Notice.tsx';
import { Panel } from '../_ui/Panel.tsx';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import { Tabs } from '../_ui/Tabs.tsx';
import { BoxesTable } from './BoxesTable.tsx';
import { Corrections } from './Corrections.tsx';
import styles from './Events.module.css';
import type { Listed } from './keeping/event-store.ts';
import { PrintTab } from './printout/PrintTab.tsx';
import type { Planning } from './use-event-plan.ts';

const ICONS = { schedule: CalendarDays, print: Printer, changes: GitCompareArrows };
type Tab = keyof typeof ICONS;

interface EventTabsProps extends Planning {
  readonly pack: Pack;
  /** The packs of the same event that came before it, newest first. */
  readonly earlier: readonly Listed[];
  readonly first?: Tab;
  /** The scenarios and the schedule. */
  readonly children: ReactNode;
}

/** What an organizer and a recipient both get. */
export function EventTabs({ pack, plan, failed, earlier, first = 'schedule', children }: EventTabsProps): ReactNode {
  const t = useTranslations('events');
  const [tab, setTab] = useState(first);
  const tabs = (Object.keys(ICONS) as Tab[]).map((id) => ({ id, label: t(`tabs.${id}`), icon: ICONS[id] }));
  const pending = failed ? <LoadFailure /> : <Waiting>{t('dealing')}</Waiting>;
  const hasRounds = pack.rounds.length > 0;
  return (
    <Tabs label={t('tabs.label')} tabs={tabs} selected={tab} onSelect={setTab}>
      <div className={styles.stack}>
        {tab === 'schedule' && children}
        {tab === 'schedule' && hasRounds && (
          <Panel title={t('boxes.title')}>
            <div className={styles.stack}>{plan ? <BoxesTable pack={pack} plan={plan} /> : pending}</div>
          </Panel>
        )}
        {tab === 'print' && !hasRounds && <Notice>{t('print.noRounds')}</Notice>}
        {tab === 'print' && hasRounds && (plan ? <PrintTab pack={pack} plan={plan} /> : pending)}
        {tab === 'changes' && <h2 className="visually-hidden">{t('tabs.changes')}</h2>}
        {tab === 'changes' &&
          (earlier.length > 0 ? <Corrections pack={pack} earlier={earlier} /> : <Notice>{t('changes.none')}</Notice>)}
      </div>
    </Tabs>
  );
}
