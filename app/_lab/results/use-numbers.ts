import { useLocale, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Share } from '../../../engine/playtest/report-types.ts';

export interface Numbers {
  whole(value: number): string;
  tenths(value: number): string;
  /** Whole, but never so that a few look like none, or nearly all like all. */
  percent(share: number): string;
  finePercent(share: number): string;
  interval(share: Pick<Share, 'low' | 'high'>): string;
  range(from: number, to: number): string;
}

export function useNumbers(): Numbers {
  const locale = useLocale();
  const t = useTranslations('lab.charts');
  return useMemo(() => {
    const format = (digits: number, style?: 'percent'): ((value: number) => string) =>
      new Intl.NumberFormat(locale, { style, minimumFractionDigits: digits, maximumFractionDigits: digits }).format;
    const [whole, percent, finePercent] = [format(0), format(0, 'percent'), format(1, 'percent')];
    return {
      whole,
      tenths: format(1),
      percent: (share) => {
        if (share > 0 && share < 0.005) return `<${percent(0.01)}`;
        return share < 1 && share >= 0.995 ? `>${percent(0.99)}` : percent(share);
      },
      finePercent,
      interval: ({ low, high }) => t('range', { from: finePercent(low), to: finePercent(high) }),
      range: (from, to) => (from === to ? whole(from) : t('range', { from: whole(from), to: whole(to) })),
    };
  }, [locale, t]);
}
