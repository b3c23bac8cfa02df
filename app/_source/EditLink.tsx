import { Pencil, Save } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../_ui/Button.tsx';
import { routesFor } from '../_ui/routes.ts';
import type { Source } from '../_ui/source.ts';

export function EditLink({ source }: { readonly source: Source }): ReactNode {
  const t = useTranslations('reference');
  return (
    <ButtonLink size="small" icon={'link' in source ? Save : Pencil} href={routesFor(useLocale()).editOf(source)}>
      {t('link' in source ? 'saveCopy' : 'draft' in source ? 'edit' : 'editCopy')}
    </ButtonLink>
  );
}
