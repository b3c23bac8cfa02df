import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  AWARDS,
  CARDS,
  KNIGHTLY_PURCHASES,
  PIECES,
  PURCHASES,
  RESOURCES,
} from '../../../scenario-schema/format/names.ts';
import { BETWEEN_TURNS, type BetweenTurns } from '../../../scenario-schema/format/settings.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { KNIGHTS } from '../edits/settings.ts';
import styles from '../fields/Form.module.css';
import { FoundingFields } from './FoundingFields.tsx';
import { Setting, useSetting } from './Setting.tsx';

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

interface FigureTableProps<Key> {
  /** The dotted key of the table. */
  readonly of: string;
  readonly keys: readonly Key[];
  readonly label: (key: Key) => string;
}

function FigureTable<Key extends string>({ of, keys, label }: FigureTableProps<Key>): ReactNode {
  return (
    <div className={styles.counts}>
      {keys.map((key) => (
        <Setting key={key} name={`${of}.${key}`} label={label(key)} />
      ))}
    </div>
  );
}

export function SettingsPanel(): ReactNode {
  const t = useTranslations('editor.settings');
  const terms = useTerms();
  const { scenario } = useEditing();
  const [dice, setDice] = useSetting<(typeof DICE)[number]>('dice');
  const [betweenTurns, setBetweenTurns] = useSetting<BetweenTurns>('betweenTurns');
  const sails = scenario.expansions?.seafarers !== undefined;
  const isUsed = (piece: string): boolean => sails || piece !== 'ship';
  return (
    <Panel title={t('title')}>
      <div className={styles.stack}>
        <Setting name="victoryPoints" label={t('victoryPoints')} splittable />
        <Setting name="handLimit" label={t('handLimit')} help={t('handLimitHelp')} />
        <div className={styles.choices}>
          <Setting name="robber" label={t('robber')} />
          {sails && <Setting name="pirate" label={t('pirate')} />}
          {sails && <Setting name="pirateOnFrame" label={t('pirateOnFrame')} />}
        </div>
        <div>
          <Fold title={t('costs')}>
            {PURCHASES.filter(isUsed).map((purchase) => (
              <fieldset key={purchase} className={styles.group}>
                <legend>{terms.piece(purchase)}</legend>
                <FigureTable of={`costs.${purchase}`} keys={RESOURCES} label={terms.resource} />
              </fieldset>
            ))}
          </Fold>
          <Fold title={t('pieces')}>
            <FigureTable of="pieces" keys={PIECES.filter(isUsed)} label={terms.piece} />
          </Fold>
          <Fold title={t('founding.title')}>
            <FoundingFields />
          </Fold>
          <Fold title={t('trade')}>
            <FigureTable of="tradeRates" keys={RATES} label={(rate) => t(`rates.${rate}`)} />
            <div className={styles.choices}>
              <Setting name="playerTrades" label={t('playerTrades')} />
              <Setting name="tradeAfterBuilding" label={t('tradeAfterBuilding')} />
            </div>
          </Fold>
          <Fold title={t('bank')}>
            <FigureTable of="bank" keys={RESOURCES} label={terms.resource} />
          </Fold>
          <Fold title={t('deck')}>
            <FigureTable of="deck" keys={CARDS} label={terms.card} />
          </Fold>
          <Fold title={t('awards')}>
            {AWARDS.map((award) => (
              <fieldset key={award} className={styles.group}>
                <legend>{terms.award(award)}</legend>
                <Setting name={`${award}.enabled`} label={t('award.enabled')} />
                <FigureTable of={award} keys={['points', 'minimum']} label={(part) => t(`award.${part}`)} />
              </fieldset>
            ))}
          </Fold>
          {scenario.expansions?.[KNIGHTS] && (
            <Fold title={terms.expansion(KNIGHTS)}>
              <FigureTable of="citiesAndKnights" keys={KNIGHTLY_FIGURES} label={(key) => t(`knights.${key}`)} />
              {KNIGHTLY_PURCHASES.map((purchase) => (
                <fieldset key={purchase} className={styles.group}>
                  <legend>{t(`knights.costs.${purchase}`)}</legend>
                  <FigureTable of={`citiesAndKnights.costs.${purchase}`} keys={RESOURCES} label={terms.resource} />
                </fieldset>
              ))}
            </Fold>
          )}
          <Fold title={t('betweenTurns.title')}>
            <Select
              label={t('betweenTurns.label')}
              value={betweenTurns}
              options={BETWEEN_TURNS.map((value) => ({ value, label: t(`betweenTurns.${value}`) }))}
              onChange={setBetweenTurns}
            />
            <Setting name="betweenTurnsFrom" label={t('betweenTurns.from')} />
          </Fold>
          <Fold title={t('dice.title')}>
            <Select
              label={t('dice.label')}
              value={dice}
              options={DICE.map((value) => ({ value, label: t(`dice.${value}`) }))}
              onChange={setDice}
            />
          </Fold>
        </div>
      </div>
    </Panel>
  );
}
