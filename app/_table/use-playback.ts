import { useEffect, useState } from 'react';
import { rememberInAddress } from '../_browser/address.ts';
import type { Send } from './calls.ts';
import { peopleAt } from './seating.ts';
import type { OpenTable } from './use-table.ts';

/** In milliseconds: the wait before each burst of moves, and how long it lasts beyond its first step. */
const SPEEDS = {
  slow: { wait: 1400, burst: 0 },
  normal: { wait: 600, burst: 0 },
  fast: { wait: 70, burst: 0 },
  fastest: { wait: 0, burst: 300 },
} as const;

export type Speed = keyof typeof SPEEDS;
export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];

const SPEED_KEY = 'hexwright-pace';

export interface Playback {
  /** Whether the game can go on without a person. */
  readonly live: boolean;
  /** It goes on whenever it can. */
  readonly playing: boolean;
  readonly speed: Speed;
  setPlaying(playing: boolean): void;
  setSpeed(speed: Speed): void;
}

/** The address's `pace`, else the last one chosen in this browser. */
function firstSpeed(): Speed {
  let name = new URLSearchParams(window.location.search).get('pace');
  try {
    name ??= localStorage.getItem(SPEED_KEY);
  } catch {
    // Storage is refused.
  }
  return SPEED_NAMES.find((speed) => speed === name) ?? 'normal';
}

/** Bots that play alone do not start for those who asked for less motion. */
function startsByItself({ sitting, seats, stop, at, length }: OpenTable): boolean {
  if (stop || at < length) return false;
  if (peopleAt(seats).length > 0) return true;
  return !sitting.paused && !window.matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Paces the bots, and the replay of moves that are on the timeline. */
export function usePlayback(table: OpenTable, send: Send): Playback {
  const [playing, setPlaying] = useState(() => startsByItself(table));
  const [speed, showSpeed] = useState(firstSpeed);
  const [sitting, setSitting] = useState(table.sitting);
  if (sitting !== table.sitting) {
    setSitting(table.sitting);
    setPlaying(startsByItself(table));
  }
  const reviewing = table.at < table.length;
  const live = table.botToMove || reviewing;

  // A pause ends when a person's turn comes, or their move would be met with silence.
  const awaitsPerson = !table.manner.designing && (table.actor ?? table.handOver) !== null;
  useEffect(() => {
    if (awaitsPerson) setPlaying(true);
  }, [awaitsPerson, table.sitting]);

  // Each new state asks for the next.
  useEffect(() => {
    if (!playing || !live) return;
    const { wait, burst } = SPEEDS[speed];
    const timer = setTimeout(async () => {
      const caughtUp = await send('advance', burst);
      if (caughtUp && peopleAt(table.seats).length === 0) setPlaying(false);
    }, wait);
    return () => clearTimeout(timer);
  }, [table, playing, live, speed, send]);

  function setSpeed(next: Speed): void {
    showSpeed(next);
    rememberInAddress({ pace: '' });
    try {
      localStorage.setItem(SPEED_KEY, next);
    } catch {
      // The choice then lasts for this visit.
    }
  }
  return { live, playing, speed, setPlaying, setSpeed };
}
