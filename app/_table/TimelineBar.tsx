import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../_ui/Button.tsx';
import type { TableHandle } from './controls.ts';
import styles from './Table.module.css';
import type { Playback } from './use-playback.ts';

interface TimelineBarProps {
  readonly table: TableHandle;
  readonly playback: Playback;
}

const MAIN_ICONS = { play: Play, pause: Pause, replay: RotateCcw };

/** The thumb follows the finger at once. The table is asked for one position at a time, always the latest. */
function useScrubbing({ at, send }: TableHandle): [number, (position: number) => void] {
  const [thumb, setThumb] = useState<number>();
  const wanted = useRef<number>(undefined);
  async function scrub(position: number): Promise<void> {
    const busy = wanted.current !== undefined;
    wanted.current = position;
    setThumb(position);
    if (busy) return;
    for (let shown: number | undefined; shown !== wanted.current; ) {
      shown = wanted.current;
      await send('seek', shown);
    }
    wanted.current = undefined;
    setThumb(undefined);
  }
  return [thumb ?? at, scrub];
}

export function TimelineBar({ table, playback }: TimelineBarProps): ReactNode {
  const t = useTranslations('table.controls');
  const { at, length, view, stalled, send } = table;
  const { live, playing, setPlaying } = playback;
  const [thumb, scrub] = useScrubbing(table);
  const ended = !live && length > 0 && (stalled || view.outcome !== null);
  const main = ended ? 'replay' : playing && live ? 'pause' : 'play';

  async function press(): Promise<void> {
    if (ended) await send('seek', 0);
    setPlaying(main !== 'pause');
  }

  function byHand(act: () => unknown): void {
    setPlaying(false);
    act();
  }

  return (
    <fieldset aria-label={t('label')} className={styles.timeline}>
      <Button size="small" icon={StepBack} iconOnly disabled={at === 0} onClick={() => byHand(() => send('stepBack'))}>
        {t('stepBack')}
      </Button>
      <Button
        size="small"
        variant="primary"
        icon={MAIN_ICONS[main]}
        iconOnly
        disabled={!live && !ended}
        onClick={press}
      >
        {t(main)}
      </Button>
      <Button
        size="small"
        icon={StepForward}
        iconOnly
        disabled={!live}
        onClick={() => byHand(() => send('advance', 0))}
      >
        {t('step')}
      </Button>
      <input
        type="range"
        aria-label={t('timeline')}
        aria-valuetext={t('position', { at: thumb, length })}
        min={0}
        max={length}
        value={thumb}
        disabled={length === 0}
        onChange={({ target }) => byHand(() => scrub(target.valueAsNumber))}
      />
      <span aria-hidden className={styles.position}>
        {thumb}/{length}
      </span>
    </fieldset>
  );
}
