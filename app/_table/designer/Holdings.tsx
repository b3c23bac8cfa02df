/** The tokens and counters of a place, a seat or the game. */

import { FlipHorizontal2, Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { CounterReading } from '../../../engine/designing/holdings.ts';
import type { TokenView } from '../../../engine/game/view-types.ts';
import type { Wording } from '../../../engine/rulebook/wording.ts';
import type { Holder } from '../../../scenario-schema/format/change.ts';
import { SUPPLY_PILE } from '../../../scenario-schema/format/names.ts';
import { TokenIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import { hasSeveralFaces } from '../game-words.ts';
import { useBench } from './bench.ts';
import styles from './Designer.module.css';

const COUNTER_LIMIT = 1_000_000;

function tokenName({ kind, face }: Pick<TokenView, 'kind' | 'face'>, w: Wording): string {
  const telling = face !== undefined && hasSeveralFaces(kind, w);
  return telling ? `${w.terms.token(kind)}: ${w.face(kind, face)}` : w.terms.token(kind);
}

interface TokensProps {
  readonly holder: Holder;
  readonly tokens?: readonly TokenView[];
}

export function Tokens({ holder, tokens = [] }: TokensProps): ReactNode {
  const t = useTranslations('designer.tokens');
  const { table, survey, change } = useBench();
  const { w, scenario } = table;
  const [wanted, setWanted] = useState('');
  const keyOf = ({ kind, face }: Pick<TokenView, 'kind' | 'face'>): string => `${kind}/${face}`;
  const spare = survey.spare.find((token) => keyOf(token) === wanted) ?? survey.spare.at(0);
  const stacks = new Map(tokens.map((token) => [keyOf(token), tokens.filter((each) => keyOf(each) === keyOf(token))]));
  return (
    <>
      {stacks.size > 0 && (
        <ul className={styles.rows}>
          {[...stacks].map(([key, stack]) => {
            const [{ kind, face, faceUp }] = stack;
            const name = tokenName({ kind, face }, w);
            const move = { type: 'token', kind, face, from: holder } as const;
            const pile = w.tokenTable(kind)?.pile ?? SUPPLY_PILE;
            return (
              <li key={key}>
                <TokenIcon {...{ kind, face, faceUp, scenario }} />
                <span>{t('stack', { name, count: stack.length, up: `${faceUp}` })}</span>
                <Button
                  size="small"
                  icon={FlipHorizontal2}
                  iconOnly
                  onClick={() => change({ ...move, to: holder, faceUp: !faceUp })}
                >
                  {t('flip', { name })}
                </Button>
                <Button size="small" icon={X} iconOnly onClick={() => change({ ...move, to: { pile } })}>
                  {t('remove', { name })}
                </Button>
              </li>
            );
          })}
        </ul>
      )}
      {spare && (
        <div className={styles.adder}>
          <Select
            label={t('token')}
            value={keyOf(spare)}
            options={survey.spare.map((token) => ({ value: keyOf(token), label: tokenName(token, w) }))}
            onChange={setWanted}
          />
          <Button icon={Plus} onClick={() => change({ type: 'token', ...spare, to: holder })}>
            {t('add')}
          </Button>
        </div>
      )}
    </>
  );
}

/** `named`: each field says whose it is. */
export function CounterFields({
  of,
  named,
}: {
  readonly of: (each: CounterReading) => boolean;
  readonly named?: boolean;
}): ReactNode {
  const { table, survey, change } = useBench();
  const { w } = table;
  return survey.counters.filter(of).map((reading) => {
    const { counter, seat, place, value } = reading;
    return (
      <NumberField
        key={`${counter}/${seat}/${place}`}
        label={named && seat !== undefined ? `${w.counter(counter)} (${w.terms.seat(seat)})` : w.counter(counter)}
        value={value}
        min={-COUNTER_LIMIT}
        max={COUNTER_LIMIT}
        onChange={(next) => change({ type: 'counter', ...reading, value: next })}
      />
    );
  });
}
