import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { WordedExample } from '../../engine/rulebook/document.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { BoardPicture } from '../_board/BoardPicture.tsx';
import { Button } from '../_ui/Button.tsx';
import styles from './Example.module.css';
import { LogLines } from './LogLines.tsx';

interface StepperProps {
  readonly example: WordedExample;
  readonly scenario: Scenario;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function ExampleStepper({ example: { title, scenes, focus }, scenario }: StepperProps): ReactNode {
  const t = useTranslations('reference.example');
  const [wanted, setWanted] = useState(0);
  const last = scenes.length - 1;
  const index = Math.min(wanted, last);
  const scene = scenes[index];
  const note = scene.note || (index === 0 ? t('start') : '');
  // The buttons stay enabled at either end, so that the keyboard's focus is not lost there.
  const go = (step: number): void => setWanted(Math.max(0, Math.min(last, index + step)));
  const onKeyDown = ({ key, altKey, metaKey }: KeyboardEvent): void => {
    if (!altKey && !metaKey) go(ARROW_STEPS[key] ?? 0);
  };
  return (
    <div className={styles.stepper}>
      <BoardPicture
        view={scene.board}
        scenario={scenario}
        label={t('board', { title, step: index + 1 })}
        placeCounters={scene.placeCounters}
        highlights={scene.highlights}
        crossed={scene.crossed}
        focus={focus}
        className={styles.diagram}
        showLabels
      />
      <div className={styles.story}>
        <div className={styles.controls}>
          <Button icon={ChevronLeft} aria-disabled={index === 0} onClick={() => go(-1)} onKeyDown={onKeyDown}>
            {t('back')}
          </Button>
          <span>{t('step', { step: index + 1, steps: scenes.length })}</span>
          <Button icon={ChevronRight} aria-disabled={index === last} onClick={() => go(1)} onKeyDown={onKeyDown}>
            {t('next')}
          </Button>
        </div>
        <div aria-live="polite" className={styles.telling}>
          {note && <p lang={scene.lang}>{note}</p>}
          <LogLines lines={scene.lines} />
        </div>
        <div className={styles.standings}>
          <LogLines lines={scene.standings} />
        </div>
      </div>
    </div>
  );
}
