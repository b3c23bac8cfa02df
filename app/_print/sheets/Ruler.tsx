import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './CutOuts.module.css';

/** In millimeters. */
const LENGTH = 100;
const INCH = 25.4;
const INCHES = 4;

const count = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

/** Centimeters above the line, and inches below. */
export function Ruler(): ReactNode {
  const t = useTranslations('print.cutOuts');
  const ticks = [
    ...count(LENGTH).map((at) => `M${at} 0v${at % 10 === 0 ? -3 : at % 5 === 0 ? -2 : -1.2}`),
    ...count(INCHES * 4).map((at) => `M${(at * INCH) / 4} 0v${at % 4 === 0 ? 3 : 1.5}`),
  ];
  return (
    <div className={styles.ruler}>
      <svg width="116mm" height="13mm" viewBox="-2 -6.5 116 13" aria-hidden fontSize={2.8} textAnchor="middle">
        <path d={`M0 0H${INCHES * INCH}${ticks.join('')}`} stroke="#000" strokeWidth={0.15} />
        {count(LENGTH / 10).map((at) => (
          <text key={at} x={at * 10} y={-3.8}>
            {at}
          </text>
        ))}
        {count(INCHES).map((at) => (
          <text key={at} x={at * INCH} y={5.8}>
            {at}
          </text>
        ))}
        <text x={108} y={-1.5}>
          cm
        </text>
        <text x={108} y={3.5}>
          in
        </text>
      </svg>
      <p>{t('ruler')}</p>
    </div>
  );
}
