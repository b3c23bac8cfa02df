import { useState } from 'react';
import type { Holdings } from '../../../engine/rulebook/score/sheet.ts';

export interface Scores {
  readonly names: readonly string[];
  readonly holdings: readonly Holdings[];
}

function read(key: string): Partial<Scores> {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Kept for as long as the tab is, so that looking up a rule or changing the language loses nothing. */
export function useScores(scenario: string, players: number): [Scores, (scores: Scores) => void] {
  const key = `hexwright.score.${scenario}.${players}`;
  const [scores, setScores] = useState((): Scores => {
    const { names, holdings } = read(key);
    return {
      names: Array.from({ length: players }, (_, seat) => String(names?.[seat] ?? '')),
      holdings: Array.from({ length: players }, (_, seat) => holdings?.[seat] ?? {}),
    };
  });
  const keep = (next: Scores): void => {
    setScores(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // With storage blocked, the sheet lasts until it is closed.
    }
  };
  return [scores, keep];
}
