import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Coverage } from '../../../engine/analysis/boxes/coverage.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { Notice } from '../../_ui/Notice.tsx';
import styles from './Boxes.module.css';
import { useBoxWords } from './use-box-words.ts';

/** Whether the game can be laid out, which boxes would help, and what has to be made. */
export function Verdict({ coverage: { lines, toAdd } }: { readonly coverage: Coverage }): ReactNode {
  const t = useTranslations('editor.boxes');
  const words = useBoxWords();
  const count = sumOf(lines.map(({ missing }) => missing));
  const toMake = lines.filter((line) => line.toMake > 0);
  return (
    <>
      <Notice tone={count > 0 ? 'warning' : 'success'} title={count > 0 ? t('missing', { count }) : t('complete')}>
        {toAdd.length > 0 && (
          <p>{t('toAdd', { boxes: words.boxes(toAdd), rest: toMake.length > 0 ? 'some' : 'none' })}</p>
        )}
        {lines.some(({ assumed }) => assumed) && <p>{t('restsOnAssumed')}</p>}
      </Notice>
      {toMake.length > 0 && (
        <section className={styles.toMake}>
          <h2>{t('toMake')}</h2>
          <p className="field-help">{t('toMakeHelp')}</p>
          <ul aria-label={t('toMake')}>
            {toMake.map((line) => (
              <li key={line.need.key}>{t('times', { count: line.toMake, part: words.part(line.need).text })}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
