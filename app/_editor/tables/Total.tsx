import { Check, Scale, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import styles from './Tables.module.css';

type Fit = 'even' | 'short' | 'over';

export function Verdict({ fit, children }: { readonly fit: Fit; readonly children: string }): ReactNode {
  return (
    <p role="status" className={styles.total} data-fit={fit}>
      <Icon of={fit === 'even' ? Check : TriangleAlert} /> {children}
    </p>
  );
}

interface TotalProps {
  readonly of: 'terrains' | 'numbers' | 'harbors';
  readonly listed: number;
  readonly needed: number;
}

/** A table's running total against the board. */
export function Total({ of, listed, needed }: TotalProps): ReactNode {
  const t = useTranslations('editor.tables.total');
  const fit = listed === needed ? 'even' : listed < needed ? 'short' : 'over';
  return (
    <Verdict fit={fit}>{t(fit, { sum: t(of, { listed, needed }), difference: Math.abs(listed - needed) })}</Verdict>
  );
}

interface FitButtonProps {
  readonly tables?: number;
  readonly fits: boolean;
  readonly onFit: () => void;
}

/** It stays in place once it has done its work, and so keeps the focus. */
export function FitButton({ tables = 1, fits, onFit }: FitButtonProps): ReactNode {
  const t = useTranslations('editor.tables');
  return (
    <Button size="small" icon={Scale} aria-disabled={fits} onClick={fits ? undefined : onFit}>
      {t('fit', { tables })}
    </Button>
  );
}
