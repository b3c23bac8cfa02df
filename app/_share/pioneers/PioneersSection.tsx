import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { SectionProps } from '../shared.ts';
import { PioneersExport } from './PioneersExport.tsx';

export function PioneersSection({ scenario, table, chooser }: SectionProps): ReactNode {
  const t = useTranslations('share');
  return (
    <>
      <p>{t('pioneers')}</p>
      {chooser}
      <PioneersExport scenario={scenario} table={table} />
    </>
  );
}
