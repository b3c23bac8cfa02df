import { useEffect, useState } from 'react';
import type { TableLine } from './use-table.ts';

/** In milliseconds: the wait before each burst of moves, and how long it lasts beyond its first step. */
export const SPEEDS = {
  slow: { wait: 1400, burst: 0 },
  normal: { wait: 500, burst: 0 },
  fast: { wait: 70, burst: 0 },
  fastest: { wait: 0, burst: 300 },
} as const;

export type Speed = keyof typeof SPEEDS;

export interface Playback {
  /** Whether the game has a next move. */
  readonly live: boolean;
  readonly playing: boolean;
  readonly speed: Speed;
  setPlaying(playing: boolean): void;
  setSpeed(speed: Speed): void;
  step(): void;
}

/** Paces the bots. It starts by itself, except for those who asked for less motion. */
export function usePlayback({ state, send }: TableLine): Playback {
  const [wanted, setPlaying] = useState(() => !window.matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [speed, setSpeed] = useState<Speed>('normal');
  const live = state.status === 'open' && (state.botToMove || state.at < state.length);
  const playing = wanted && live;

  // Each new state asks for the next.
  useEffect(() => {
    if (!playing) return;
    const { wait, burst } = SPEEDS[speed];
    const timer = setTimeout(() => send('advance', burst), wait);
    return () => clearTimeout(timer);
  }, [state, playing, speed, send]);

  const step = (): void => {
    setPlaying(false);
    void send('advance', 0);
  };
  return { live, playing, speed, setPlaying, setSpeed, step };
}
