import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense } from 'react';
import type { WordedExample } from '../../engine/rulebook/document.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Example.module.css';
import { ExampleSteps } from './ExampleSteps.tsx';
import { useReading } from './page/reading.ts';
import { useServedFold } from './use-served-fold.ts';

interface ExampleProps {
  readonly example: WordedExample;
  readonly scenario: Scenario;
}

// If the drawing code cannot be fetched, the example stays in words.
const Stepper = lazy<(props: ExampleProps) => ReactNode>(() =>
  import('./ExampleStepper.tsx').then(
    ({ ExampleStepper }) => ({ default: ExampleStepper }),
    () => ({ default: () => null }),
  ),
);

/** Until a script opens it, an example is its steps in words: a page with many would be heavy with their boards. */
export function ExampleView({ example, scenario }: ExampleProps): ReactNode {
  const t = useTranslations('reference.example');
  const [open, fold] = useServedFold();
  const { title, lang, table, scenes, failure } = example;
  const { untranslated } = useReading().words.flags;
  return (
    <details {...fold} className={styles.example}>
      <summary>
        <span className={styles.label}>{t('label')}</span> <span lang={lang}>{title}</span>
      </summary>
      <div className={styles.body}>
        {failure && <Notice>{failure}</Notice>}
        {(lang || scenes.some((scene) => scene.lang)) && (
          <p className={styles.table}>{`${untranslated.label}: ${untranslated.meaning}`}</p>
        )}
        {open && scenes.length > 0 && (
          <Suspense>
            <Stepper example={example} scenario={scenario} />
          </Suspense>
        )}
        <ExampleSteps scenes={scenes} />
        {table && <p className={styles.table}>{table}</p>}
      </div>
    </details>
  );
}
