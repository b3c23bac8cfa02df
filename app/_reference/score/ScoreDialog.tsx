import { useFormatter, useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import type { Passage } from '../../../engine/rulebook/document.ts';
import { type ScoreSheet, totalOf, withCount } from '../../../engine/rulebook/score/sheet.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { PassageView } from '../page/PassageView.tsx';
import styles from './Score.module.css';
import { ScoreRow } from './ScoreRow.tsx';
import { type Scores, useScores } from './use-scores.ts';

export interface ScoreDialogProps {
  readonly scenario: string;
  readonly sheet: ScoreSheet;
  /** With links to the scenario's own ways to end, if it has any. */
  readonly target?: Passage;
  readonly open: boolean;
  readonly onClose: () => void;
}

interface VerdictProps extends Pick<ScoreDialogProps, 'sheet' | 'target'> {
  readonly names: readonly string[];
  readonly totals: readonly number[];
}

/** It names no winner: that depends on whose turn it is, and on the scenario's own endings. */
function Verdict({ sheet, target, names, totals }: VerdictProps): ReactNode {
  const t = useTranslations('reference.score');
  const format = useFormatter();
  const best = Math.max(...totals);
  const reached = names.filter((_, seat) => totals[seat] >= sheet.target);
  const leaders = names.filter((_, seat) => totals[seat] === best);
  const standing =
    reached.length > 0
      ? t('reached', { names: format.list(reached), count: reached.length, target: sheet.target })
      : t('leading', { names: format.list(leaders), count: leaders.length, points: best, target: sheet.target });
  return (
    <div className={styles.verdict}>
      <p role="status">{totals.some((total) => total !== 0) ? standing : t('empty', { target: sheet.target })}</p>
      {target?.changes && <PassageView passage={{ text: t('ownEndings'), changes: target.changes }} />}
    </div>
  );
}

/** Adds up each player's points at a real table, one player at a time. */
export default function ScoreDialog({ scenario, sheet, target, open, onClose }: ScoreDialogProps): ReactNode {
  const t = useTranslations('reference.score');
  const group = useId();
  const [scores, keep] = useScores(scenario, sheet.seats.length);
  const [cleared, setCleared] = useState<Scores>();
  const [seat, setSeat] = useState(0);
  const { holdings } = scores;
  const names = sheet.seats.map((color, at) => scores.names[at].trim() || color);
  const totals = holdings.map((own) => totalOf(sheet, own));
  const change = (next: Partial<Scores>, undo?: Scores): void => {
    setCleared(undo);
    keep({ ...scores, ...next });
  };
  const closeOnLink = ({ target: clicked }: MouseEvent): void => {
    if ((clicked as Element).closest('a')) onClose();
  };
  const actions = (
    <>
      <Button
        variant="quiet"
        onClick={() => (cleared ? change(cleared) : change({ holdings: holdings.map(() => ({})) }, scores))}
      >
        {t(cleared ? 'undo' : 'clear')}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t('done')}
      </Button>
    </>
  );
  return (
    <Dialog open={open} title={t('title')} onClose={onClose} actions={actions}>
      {/* biome-ignore lint/a11y: it only hears the clicks of its links, which keys make too */}
      <div className={styles.sheet} onClick={closeOnLink}>
        <div role="radiogroup" aria-label={t('player')} className={styles.seats}>
          {names.map((name, at) => (
            <label key={at}>
              <input type="radio" name={group} checked={at === seat} onChange={() => setSeat(at)} />
              <span>{name}</span> <b>{totals[at]}</b>
            </label>
          ))}
        </div>
        <label className={styles.name}>
          {t('name')}
          <input
            value={scores.names[seat]}
            placeholder={sheet.seats[seat]}
            maxLength={20}
            autoComplete="off"
            onChange={(event) => change({ names: scores.names.with(seat, event.target.value) })}
          />
        </label>
        <ul className={styles.lines}>
          {sheet.lines.map((line) => (
            <ScoreRow
              key={line.id}
              {...{ line, seat }}
              all={holdings}
              onChange={(count) => change({ holdings: withCount(holdings, seat, line, count) })}
            />
          ))}
        </ul>
        <Verdict {...{ sheet, target, names, totals }} />
      </div>
    </Dialog>
  );
}
