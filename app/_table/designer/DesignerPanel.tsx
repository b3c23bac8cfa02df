import { BookmarkPlus, Dices, Hexagon, House, Scale, WalletCards, Wrench } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { ChangeFault } from '../../../engine/designing/change-fault.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Tabs } from '../../_ui/Tabs.tsx';
import type { TableHandle } from '../controls.ts';
import { useBench } from './bench.ts';
import styles from './Designer.module.css';
import { ExampleDialog } from './example/ExampleDialog.tsx';
import { useKeeper } from './example/use-keeper.ts';

const TAB_ICONS = { pieces: House, board: Hexagon, cards: WalletCards, turn: Dices, answers: Scale };
export type Tab = keyof typeof TAB_ICONS;

export function DesignerSwitch({ table: { manner, checking, send } }: { readonly table: TableHandle }): ReactNode {
  const t = useTranslations('designer');
  const { designing } = manner;
  if (checking) return null;
  return (
    <Button
      size="small"
      icon={Wrench}
      className={styles.switch}
      aria-pressed={designing}
      onClick={() => send('setManner', designing ? { designing: false, showHidden: false } : { designing: true })}
    >
      {t('mode')}
    </Button>
  );
}

/** Why the position cannot be changed now. */
function Closed(): ReactNode {
  const t = useTranslations('designer.closed');
  const { survey, change } = useBench();
  if (survey.open === 'all') return null;
  const skip = survey.open === 'turn' && (
    <Button size="small" onClick={() => change({ type: 'turn', seat: 0, phase: 'roll' })}>
      {t('skip')}
    </Button>
  );
  return <Notice actions={skip}>{t(survey.open)}</Notice>;
}

interface DesignerPanelProps {
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  /** Why the last change was refused. */
  readonly fault?: ChangeFault;
  readonly children: ReactNode;
}

export function DesignerPanel({ tab, onTab, fault, children }: DesignerPanelProps): ReactNode {
  const t = useTranslations('designer');
  const faultText = useTranslations('changeFaults');
  const { table } = useBench();
  const { checking, manner, send } = table;
  const [saving, setSaving] = useState(false);
  const keep = useKeeper(table);
  const tabs = useMemo(
    () => (Object.keys(TAB_ICONS) as Tab[]).map((id) => ({ id, label: t(`tabs.${id}`), icon: TAB_ICONS[id] })),
    [t],
  );
  const title = t(checking ? 'check' : 'mode');
  return (
    <section aria-label={title} className={styles.panel}>
      <h2 className="visually-hidden">{title}</h2>
      <Tabs label={t('tools')} tabs={tabs} selected={tab} onSelect={onTab} className={styles.tabs}>
        <div className={styles.tools}>
          {fault && <Notice tone="error">{faultText(fault)}</Notice>}
          {tab !== 'answers' && <Closed />}
          {children}
        </div>
      </Tabs>
      <div className={styles.foot}>
        <Checkbox
          label={t('showHidden')}
          checked={manner.showHidden}
          onChange={(showHidden) => send('setManner', { showHidden })}
        />
        <Button size="small" icon={BookmarkPlus} onClick={() => setSaving(true)}>
          {t('example.title')}
        </Button>
      </div>
      {saving && <ExampleDialog keep={keep} onClose={() => setSaving(false)} />}
    </section>
  );
}
