import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ExampleScene, WordedExample } from '../../engine/rulebook/document.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { BoardPicture } from '../_board/BoardPicture.tsx';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Example.module.css';
import { LogLines } from './LogLines.tsx';

interface ExampleProps {
  readonly example: WordedExample;
  readonly scenario: Scenario;
}

function Telling({ scene }: { readonly scene: ExampleScene }): ReactNode {
  return (
    <>
      {scene.note && <p>{scene.note}</p>}
      <LogLines lines={scene.lines} />
    </>
  );
}

function Stepper({ example: { title, scenes, focus }, scenario }: ExampleProps): ReactNode {
  const t = useTranslations('reference.example');
  const [wanted, setWanted] = useState(0);
  const last = scenes.length - 1;
  const index = Math.min(wanted, last);
  const scene = scenes[index];
  // The buttons stay enabled at either end, so that the keyboard's focus is not lost there.
  const go = (step: number): void => setWanted(Math.max(0, Math.min(last, index + step)));
  return (
    <div className={styles.stepper}>
      <BoardPicture
        view={scene.board}
        scenario={scenario}
        label={t('board', { title, step: index + 1 })}
        placeCounters={scene.placeCounters}
        highlights={scene.highlights}
        focus={focus}
        showLabels
      />
      <div className={styles.story}>
        <div className={styles.controls}>
          <Button size="small" icon={ChevronLeft} aria-disabled={index === 0} onClick={() => go(-1)}>
            {t('back')}
          </Button>
          <span>{t('step', { step: index + 1, steps: scenes.length })}</span>
          <Button size="small" icon={ChevronRight} aria-disabled={index === last} onClick={() => go(1)}>
            {t('next')}
          </Button>
        </div>
        <div aria-live="polite" className={styles.telling}>
          <Telling scene={scene} />
        </div>
        <div className={styles.standings}>
          <LogLines lines={scene.standings} />
        </div>
      </div>
    </div>
  );
}

/** Until a script opens it, an example is its steps in words: a page with many would be heavy with their boards. */
export function ExampleView({ example, scenario }: ExampleProps): ReactNode {
  const t = useTranslations('reference.example');
  const details = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  // The reader may have opened it before the script arrived.
  useEffect(() => setOpen(details.current?.open ?? false), []);
  const { title, table, scenes, failure } = example;
  return (
    <details
      ref={details}
      className={styles.example}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      suppressHydrationWarning
    >
      <summary>
        <span className={styles.label}>{t('label')}</span> {title}
      </summary>
      <div className={styles.body}>
        {failure && <Notice>{failure}</Notice>}
        {open && scenes.length > 0 ? (
          <Stepper example={example} scenario={scenario} />
        ) : (
          scenes.slice(1).map((scene, index) => <Telling key={index} scene={scene} />)
        )}
        {table && <p className={styles.table}>{table}</p>}
      </div>
    </details>
  );
}
