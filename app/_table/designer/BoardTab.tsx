import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ChangeOf } from '../../../scenario-schema/format/change.ts';
import { HARBORS, NUMBERS } from '../../../scenario-schema/format/names.ts';
import type { PlaceKind } from '../../../scenario-schema/geometry/places.ts';
import { HarborIcon, NumberToken, TerrainSwatch } from '../../_board/drawings.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { useBench } from './bench.ts';
import { Chips } from './Chips.tsx';
import styles from './Designer.module.css';
import { CounterFields, Tokens } from './Holdings.tsx';

const ICON_SIZE = 30;

export interface Spot {
  readonly kind: PlaceKind;
  readonly place?: string;
}

function HexFields({ at }: { readonly at: string }): ReactNode {
  const t = useTranslations('designer.board');
  const { table, survey, change } = useBench();
  const { w, scenario } = table;
  const hexes = survey.view.board.hexes;
  const { terrain, number = null, faceDown = false, numberFaceDown = false } = hexes[at];
  // A player who copies a hex from a real board can see it, so it is turned up.
  const shown = table.checking && faceDown && { faceDown: false };
  const set = (fields: Omit<ChangeOf<'hex'>, 'type' | 'at'>): void => change({ type: 'hex', at, ...shown, ...fields });
  const hidesHexes = Object.values(hexes).some((hex) => hex.faceDown) || survey.pieces.includes('ship');
  return (
    <>
      <Chips
        label={t('terrain')}
        iconOnly
        chips={survey.terrains.map((value) => ({
          value,
          label: w.terms.terrain(value),
          icon: <TerrainSwatch terrain={value} scenario={scenario} size={ICON_SIZE} />,
        }))}
        value={terrain}
        onChange={(value) => set({ terrain: value })}
      />
      <Chips
        label={t('number')}
        iconOnly
        chips={[
          ...NUMBERS.map((value) => ({
            value,
            label: `${value}`,
            icon: <NumberToken number={value} size={ICON_SIZE} />,
          })),
          { value: null, label: t('none') },
        ]}
        value={number}
        onChange={(value) => set({ number: value as ChangeOf<'hex'>['number'] })}
      />
      {hidesHexes && <Checkbox label={t('faceDown')} checked={faceDown} onChange={(down) => set({ faceDown: down })} />}
      {number !== null && (
        <Checkbox
          label={t('numberFaceDown')}
          checked={numberFaceDown}
          onChange={(down) => set({ numberFaceDown: down })}
        />
      )}
    </>
  );
}

function HarborField({ at }: { readonly at: string }): ReactNode {
  const t = useTranslations('designer.board');
  const { table, survey, change } = useBench();
  const chips = HARBORS.map((value) => ({
    value,
    label: table.w.terms.harbor(value),
    icon: <HarborIcon harbor={value} scenario={table.scenario} size={ICON_SIZE} />,
  }));
  return (
    <Chips
      label={t('harbor')}
      showLabel
      iconOnly
      chips={[...chips, { value: null, label: t('none') }]}
      value={HARBORS.find((harbor) => harbor === survey.view.board.harbors[at]) ?? null}
      onChange={(harbor) => change({ type: 'harbor', at, harbor })}
    />
  );
}

/** Corrects one place of the board at a time. */
export function BoardTab({ spot, onSpot }: { readonly spot: Spot; readonly onSpot: (spot: Spot) => void }): ReactNode {
  const t = useTranslations('designer.board');
  const { table, survey } = useBench();
  const { board } = survey.view;
  const { kind, place } = spot;
  const hasOwnParts = (table.scenario.overlays ?? []).some(({ tokens, counters }) => tokens ?? counters);
  const kinds: PlaceKind[] = hasOwnParts ? ['hex', 'edge', 'corner'] : ['hex', 'edge'];
  return (
    <>
      <Chips
        label={t('kind')}
        chips={kinds.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        value={kind}
        onChange={(value) => onSpot({ kind: value })}
      />
      {place === undefined ? (
        <p className="field-help">{t(`help.${kind}`)}</p>
      ) : (
        <>
          <h3>{table.w.place(place)}</h3>
          {board.hexes[place] && <HexFields at={place} />}
          {kind === 'edge' && <HarborField at={place} />}
          <Tokens holder={{ place }} tokens={board.tokens[place]} />
          <div className={styles.fields}>
            <CounterFields named of={(counter) => counter.place === place} />
          </div>
        </>
      )}
    </>
  );
}
