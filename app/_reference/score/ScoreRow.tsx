import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  countOn,
  type Holdings,
  isOverStock,
  pointsOn,
  rangeOf,
  type ScoreLine,
} from '../../../engine/rulebook/score/sheet.ts';
import { Button } from '../../_ui/Button.tsx';
import styles from './Score.module.css';

interface ScoreRowProps {
  readonly line: ScoreLine;
  readonly all: readonly Holdings[];
  readonly seat: number;
  readonly onChange: (count: number) => void;
}

export function ScoreRow({ line, all, seat, onChange }: ScoreRowProps): ReactNode {
  const t = useTranslations('reference.score');
  const { text, help, lang, stock = 0 } = line;
  const count = countOn(line, all[seat]);
  const { min, max } = rangeOf(line);
  // A button that became disabled would lose the focus.
  const stepper = (by: 1 | -1, limit: number): ReactNode => (
    <Button
      icon={by > 0 ? Plus : Minus}
      iconOnly
      aria-disabled={count === limit}
      onClick={() => count !== limit && onChange(count + by)}
    >
      {t(by > 0 ? 'more' : 'less', { line: text })}
    </Button>
  );
  const Row = max === 1 ? 'label' : 'div';
  return (
    <li>
      <Row className={styles.row}>
        <span lang={lang}>{text}</span>
        {max === 1 ? (
          <input type="checkbox" checked={count === 1} onChange={({ target }) => onChange(Number(target.checked))} />
        ) : (
          <span className={styles.stepper}>
            {stepper(-1, min)}
            <output aria-label={text}>{count}</output>
            {stepper(1, max)}
          </span>
        )}
        <span className={styles.points}>{t('short', { points: pointsOn(line, all[seat]) })}</span>
      </Row>
      {(help || !line.points) && (
        <p className={styles.help}>
          <span lang={lang}>{help}</span> {!line.points && <b>{t('byHand')}</b>}
        </p>
      )}
      {isOverStock(line, all) && (
        <p role="alert" className={styles.over}>
          {t('overStock', { stock })}
        </p>
      )}
    </li>
  );
}
