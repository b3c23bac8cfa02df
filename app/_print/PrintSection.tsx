import { Printer } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { SectionProps } from '../_share/shared.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { routesFor } from '../_ui/routes.ts';
import { Downloads } from './Downloads.tsx';

/** The Share dialog's way to paper. */
export function PrintSection({ scenario, source, table, chooser }: SectionProps): ReactNode {
  const t = useTranslations('print');
  return (
    <>
      <p>{t('lead')}</p>
      {chooser}
      <div>
        <ButtonLink variant="primary" icon={Printer} href={routesFor(useLocale()).printOf(source, table)}>
          {t('open')}
        </ButtonLink>
      </div>
      <Downloads scenario={scenario} table={table} />
    </>
  );
}
