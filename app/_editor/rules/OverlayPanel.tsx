import { Table2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NamedIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { RuleList } from '../builder/RuleList.tsx';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { RulingList } from '../rulings/RulingList.tsx';
import { SettingsPanel } from '../settings/SettingsPanel.tsx';
import { useWorkbench } from '../workbench.ts';
import { AboutFields } from './AboutFields.tsx';
import { CounterList, PileList } from './CounterList.tsx';
import { HintList } from './HintList.tsx';
import { OptionField } from './OptionField.tsx';
import { OptionList } from './OptionList.tsx';
import { OverlayActions } from './OverlayActions.tsx';
import { useOpenOverlay } from './open-overlay.ts';
import { PartFold } from './PartFold.tsx';
import styles from './RulesTab.module.css';

export function OverlayPanel({ onRemoved }: { readonly onRemoved: () => void }): ReactNode {
  const t = useTranslations('editor.rules');
  const tRulings = useTranslations('editor.rulings');
  const { show } = useWorkbench();
  const { overlay, index, pointerTo } = useOpenOverlay();
  const wording = useWording();
  const options = Object.entries(overlay.options ?? {});
  const title = (
    <span className={form.titled}>
      <NamedIcon icon={overlay.icon ?? 'scroll'} /> {wording.titleOr(overlay.title, overlay.id)}
    </span>
  );
  return (
    <Panel title={title} actions={<OverlayActions onRemoved={onRemoved} />}>
      <div className={form.stack} data-path={pointerTo()}>
        {overlay.summary && <p>{wording.filled(overlay.summary, overlay)}</p>}
        {options.length > 0 && (
          <div className={styles.options}>
            {options.map(([name, option]) => (
              <OptionField key={name} overlay={overlay} name={name} option={option} />
            ))}
          </div>
        )}
        <h3>{t('rules')}</h3>
        <RuleList overlayIndex={index} />
        <div>
          <PartFold title={t('about.title')} parts={['title', 'summary', 'icon', 'needs']}>
            <AboutFields />
          </PartFold>
          <PartFold title={t('options.title')} parts={['options']} count={options.length}>
            <OptionList />
          </PartFold>
          <PartFold title={t('counters.title')} parts={['counters']} count={Object.keys(overlay.counters ?? {}).length}>
            <CounterList />
          </PartFold>
          <PartFold title={t('piles.title')} parts={['piles']} count={Object.keys(overlay.piles ?? {}).length}>
            <PileList />
          </PartFold>
          <PartFold title={t('settings')} parts={['settings']}>
            <p className="field-help">{t('settingsHelp')}</p>
            <SettingsPanel overlayIndex={index} />
          </PartFold>
          <PartFold title={tRulings('title')} parts={['rulings']} count={overlay.rulings?.length}>
            <RulingList key={overlay.id} overlayIndex={index} />
          </PartFold>
          <PartFold title={t('hints.title')} parts={['hints']} count={overlay.hints?.length}>
            <HintList />
          </PartFold>
        </div>
        <div className={styles.actions}>
          {(['tokens', 'terrains'] as const).map((table) => (
            <Button key={table} size="small" icon={Table2} onClick={() => show('tables', { path: pointerTo(table) })}>
              {t(table, { count: Object.keys(overlay[table] ?? {}).length })}
            </Button>
          ))}
        </div>
      </div>
    </Panel>
  );
}
