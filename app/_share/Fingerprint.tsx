import { FingerprintPattern } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { classNames } from '../_ui/class-names.ts';
import { Icon } from '../_ui/Icon.tsx';
import styles from './Fingerprint.module.css';

export function Fingerprint({ code, className }: { readonly code: string; readonly className?: string }): ReactNode {
  const t = useTranslations('ui.fingerprint');
  return (
    <span className={classNames(styles.fingerprint, className)} title={t('help')}>
      <Icon of={FingerprintPattern} label={t('label')} />
      <span translate="no">{code}</span>
    </span>
  );
}
