import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { NextRoll } from '../../../engine/designing/next-roll.ts';
import { AWARDS, EVENT_FACES } from '../../../scenario-schema/format/names.ts';
import { EventDie } from '../../_board/drawings.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useBench } from './bench.ts';
import { Chips, useSeatChips } from './Chips.tsx';
import styles from './Designer.module.css';
import { CounterFields } from './Holdings.tsx';

const FACES = [1, 2, 3, 4, 5, 6];
const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NOBODY = -1;

function NextRollFields(): ReactNode {
  const t = useTranslations('designer.turn');
  const { table, survey, change } = useBench();
  const { dice, event } = survey.nextRoll;
  const sum = dice ? dice[0] + dice[1] : 0;
  const set = (roll: NextRoll): void => change({ type: 'nextRoll', dice, event, ...roll });
  const redFaces = (total: number): number[] => FACES.filter((face) => FACES.includes(total - face));
  const setDice = (total: number, red = Math.floor(total / 2)): void =>
    set({ dice: total ? [red, total - red] : undefined });
  // Which dice make the sum matters to progress cards, and to a dice deck, which has each pair once.
  const pairMatters = Boolean(survey.view.knightly) || table.facts.settings.dice === 'deck';
  return (
    <>
      <div className={styles.fields}>
        <Select
          label={t('nextRoll')}
          value={sum}
          options={[{ value: 0, label: t('chance') }, ...SUMS.map((value) => ({ value, label: `${value}` }))]}
          onChange={(total) => setDice(total)}
        />
        {dice && pairMatters && (
          <Select
            label={t('redDie')}
            value={dice[0]}
            options={redFaces(sum).map((value) => ({ value, label: `${value}` }))}
            onChange={(red) => setDice(sum, red)}
          />
        )}
      </div>
      {survey.view.knightly && (
        <Chips
          label={t('eventDie')}
          showLabel
          iconOnly
          chips={[
            { value: null, label: t('chance') },
            ...EVENT_FACES.map((value) => ({
              value,
              label: value === 'ship' ? t('barbarianShip') : table.w.terms.track(value),
              icon: <EventDie face={value} size={28} />,
            })),
          ]}
          value={event ?? null}
          onChange={(face) => set({ event: face ?? undefined })}
        />
      )}
    </>
  );
}

function GameFields(): ReactNode {
  const t = useTranslations('designer.turn');
  const { table, survey, change } = useBench();
  const { holders, knightly } = survey.view;
  const holderOptions = [{ value: NOBODY, label: t('nobody') }, ...useSeatChips()];
  const { position = 0, attacks = 0, steps = 0 } = knightly?.barbarians ?? {};
  return (
    <div className={styles.fields}>
      {AWARDS.filter((award) => table.facts.settings[award].enabled).map((award) => (
        <Select
          key={award}
          label={table.w.terms.award(award)}
          value={holders[award] ?? NOBODY}
          options={holderOptions}
          onChange={(seat) => change({ type: 'award', award, seat: seat === NOBODY ? null : seat })}
        />
      ))}
      {knightly && (
        <>
          <NumberField
            label={t('barbarians')}
            value={position}
            min={0}
            max={steps - 1}
            onChange={(next) => change({ type: 'barbarians', position: next, attacks })}
          />
          <NumberField
            label={t('attacks')}
            value={attacks}
            min={0}
            max={1000}
            onChange={(next) => change({ type: 'barbarians', position, attacks: next })}
          />
        </>
      )}
      <CounterFields of={({ seat, place }) => seat === undefined && !place} />
    </div>
  );
}

/** Whose turn it is and what the dice will show. The board is left to ordinary moves. */
export function TurnTab(): ReactNode {
  const t = useTranslations('designer.turn');
  const { survey, change } = useBench();
  const { turn, decision } = survey.view;
  const phase = decision?.kind === 'main' ? 'main' : 'roll';
  const seats = useSeatChips();
  return (
    <>
      {survey.open === 'all' && (
        <>
          <Chips
            label={t('onTurn')}
            showLabel
            chips={seats}
            value={turn}
            onChange={(seat) => change({ type: 'turn', seat, phase })}
          />
          <Chips
            label={t('phase')}
            chips={(['roll', 'main'] as const).map((value) => ({ value, label: t(`phases.${value}`) }))}
            value={decision?.kind === phase ? phase : undefined}
            onChange={(next) => change({ type: 'turn', seat: turn, phase: next })}
          />
        </>
      )}
      {survey.open !== 'nothing' && <NextRollFields />}
      {survey.open === 'all' && <GameFields />}
    </>
  );
}
