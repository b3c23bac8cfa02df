import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Page } from '../../_ui/Page.tsx';
import { starterText } from '../starter.ts';

export function StartScreen({ onStart }: { readonly onStart: (text: string) => void }): ReactNode {
  const t = useTranslations('editor');
  return (
    <Page title={t('startNew')}>
      <Button onClick={() => onStart(starterText(t('starterTitle')))}>{t('starterTitle')}</Button>
    </Page>
  );
}
