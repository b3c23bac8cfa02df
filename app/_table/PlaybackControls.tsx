import { Pause, Play, RotateCcw, Shuffle, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../_ui/Button.tsx';
import { Select } from '../_ui/Select.tsx';
import styles from './Table.module.css';
import { type Playback, SPEEDS, type Speed } from './use-playback.ts';

interface PlaybackControlsProps {
  readonly playback: Playback;
  readonly ended: boolean;
  readonly onReplay: () => void;
  readonly onNewDeal: () => void;
  readonly children?: ReactNode;
}

const MAIN_ICONS = { play: Play, pause: Pause, replay: RotateCcw };

export function PlaybackControls({ playback, ended, onReplay, onNewDeal, children }: PlaybackControlsProps): ReactNode {
  const t = useTranslations('table.controls');
  const { live, playing, speed, setPlaying, setSpeed, step } = playback;
  const main = ended ? 'replay' : playing ? 'pause' : 'play';
  const press = (): void => {
    if (ended) onReplay();
    setPlaying(!playing);
  };
  return (
    <fieldset aria-label={t('label')} className={styles.controls}>
      <Button
        variant="primary"
        className={styles.main}
        icon={MAIN_ICONS[main]}
        disabled={!live && !ended}
        onClick={press}
      >
        {t(main)}
      </Button>
      <Button icon={StepForward} disabled={!live} onClick={step}>
        {t('step')}
      </Button>
      <Button icon={Shuffle} onClick={onNewDeal}>
        {t('newDeal')}
      </Button>
      <Select
        label={t('speed')}
        className={styles.speed}
        value={speed}
        options={(Object.keys(SPEEDS) as Speed[]).map((value) => ({ value, label: t(`speeds.${value}`) }))}
        onChange={setSpeed}
      />
      {children}
    </fieldset>
  );
}
