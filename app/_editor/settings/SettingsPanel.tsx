import { Table2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, use } from 'react';
import { AWARDS } from '../../../scenario-schema/format/names.ts';
import { BETWEEN_TURNS } from '../../../scenario-schema/format/settings.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { KNIGHTS, settingPath } from '../edits/settings.ts';
import styles from '../fields/Form.module.css';
import { BankSheet, CostSheet, DeckSheet, PieceSheet } from '../tables/SupplySheets.tsx';
import { useWorkbench } from '../workbench.ts';
import { FoundingFields } from './FoundingFields.tsx';
import { ChoiceSetting, Setting } from './Setting.tsx';
import { SettingsOwner } from './use-setting.ts';

const RATES = ['bank', 'generic', 'special'] as const;
const KNIGHTLY_FIGURES = ['knights', 'walls', 'commodities', 'barbarianSteps', 'progressLimit'] as const;
const DICE = ['dice', 'deck'] as const;

function Fold({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>{title}</summary>
      <div className={styles.stack}>{children}</div>
    </details>
  );
}

interface FigureGroupProps<Key> {
  /** The dotted key of the group. */
  readonly of: string;
  readonly keys: readonly Key[];
  readonly label: (key: Key) => string;
}

function FigureGroup<Key extends string>({ of, keys, label }: FigureGroupProps<Key>): ReactNode {
  return (
    <div className={styles.counts}>
      {keys.map((key) => (
        <Setting key={key} name={`${of}.${key}`} label={label(key)} />
      ))}
    </div>
  );
}

function SettingsForm(): ReactNode {
  const t = useTranslations('editor.settings');
  const terms = useTerms();
  const { scenario } = useEditing();
  const { show } = useWorkbench();
  const isOverlay = use(SettingsOwner) !== undefined;
  const sails = scenario.expansions?.seafarers !== undefined;
  return (
    <div className={styles.stack}>
      <Setting name="victoryPoints" label={t('victoryPoints')} splittable pairable />
      <Setting name="handLimit" label={t('handLimit')} help={t('handLimitHelp')} />
      <div className={styles.choices}>
        <Setting name="robber" label={t('robber')} />
        {sails && <Setting name="pirate" label={t('pirate')} />}
        {sails && <Setting name="pirateOnFrame" label={t('pirateOnFrame')} />}
      </div>
      <div>
        {isOverlay && (
          <Fold title={t('tables')}>
            <CostSheet />
            <PieceSheet />
            <BankSheet />
            <DeckSheet />
          </Fold>
        )}
        <Fold title={t('founding.title')}>
          <FoundingFields />
        </Fold>
        <Fold title={t('trade')}>
          <FigureGroup of="tradeRates" keys={RATES} label={(rate) => t(`rates.${rate}`)} />
          <div className={styles.choices}>
            <Setting name="playerTrades" label={t('playerTrades')} />
            <Setting name="tradeAfterBuilding" label={t('tradeAfterBuilding')} />
          </div>
        </Fold>
        <Fold title={t('awards')}>
          {AWARDS.map((award) => (
            <fieldset key={award} className={styles.group}>
              <legend>{terms.award(award)}</legend>
              <Setting name={`${award}.enabled`} label={t('award.enabled')} />
              <FigureGroup of={award} keys={['points', 'minimum']} label={(part) => t(`award.${part}`)} />
            </fieldset>
          ))}
        </Fold>
        {scenario.expansions?.[KNIGHTS] && (
          <Fold title={terms.expansion(KNIGHTS)}>
            <FigureGroup of="citiesAndKnights" keys={KNIGHTLY_FIGURES} label={(key) => t(`knights.${key}`)} />
          </Fold>
        )}
        <Fold title={t('betweenTurns.title')}>
          <ChoiceSetting
            name="betweenTurns"
            label={t('betweenTurns.label')}
            options={BETWEEN_TURNS.map((value) => ({ value, label: t(`betweenTurns.${value}`) }))}
          />
          <Setting name="betweenTurnsFrom" label={t('betweenTurns.from')} />
        </Fold>
        <Fold title={t('dice.title')}>
          <ChoiceSetting
            name="dice"
            label={t('dice.label')}
            options={DICE.map((value) => ({ value, label: t(`dice.${value}`) }))}
          />
        </Fold>
      </div>
      {!isOverlay && (
        <div>
          <Button size="small" icon={Table2} onClick={() => show('tables', { path: settingPath('costs') })}>
            {t('tables')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The scenario's settings in a panel. With `overlayIndex`, those of one overlay, to stand inside its own form. */
export function SettingsPanel({ overlayIndex }: { readonly overlayIndex?: number }): ReactNode {
  const t = useTranslations('editor.settings');
  const form = (
    <SettingsOwner value={overlayIndex}>
      <SettingsForm />
    </SettingsOwner>
  );
  return overlayIndex === undefined ? <Panel title={t('title')}>{form}</Panel> : form;
}
