import { Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PAPERS, type Paper } from '../../../engine/print/paper.ts';
import { Button } from '../../_ui/Button.tsx';
import { Select } from '../../_ui/Select.tsx';

interface PrintControlsProps {
  readonly paper: Paper;
  readonly onPaper: (paper: Paper) => void;
  /** There is nothing to print yet. */
  readonly disabled: boolean;
}

export function PrintControls({ paper, onPaper, disabled }: PrintControlsProps): ReactNode {
  const t = useTranslations('print');
  const options = PAPERS.map((value) => ({ value, label: t(`papers.${value}`) }));
  return (
    <>
      <Select label={t('paper')} value={paper} options={options} onChange={onPaper} />
      <Button variant="primary" icon={Printer} disabled={disabled} onClick={() => window.print()}>
        {t('print')}
      </Button>
    </>
  );
}
