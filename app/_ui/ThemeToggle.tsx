'use client';
import { Moon, Sun } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Shell.module.css';
import { chooseTheme, useTheme } from './use-theme.ts';

export function ThemeToggle(): ReactNode {
  const t = useTranslations('ui.theme');
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <button
      type="button"
      className={`${styles.tool} ${styles.theme}`}
      title={t(other)}
      onClick={() => chooseTheme(other)}
    >
      <Icon of={other === 'dark' ? Moon : Sun} label={t(other)} />
    </button>
  );
}
