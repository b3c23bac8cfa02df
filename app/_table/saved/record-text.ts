import type { GameRecord } from '../../../engine/game/record.ts';

/** Each move has a line of its own, so that an error can point at it. */
export function recordText({ moves, scenario, ...head }: GameRecord): string {
  const fields = Object.entries({ ...head, scenario }).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = moves.map((step) => `\n    ${JSON.stringify(step)}`);
  return `{\n${fields.join('')}  "moves": [${lines.join()}\n  ]\n}\n`;
}

export function recordFileName({ scenario, seed }: GameRecord): string {
  const name = `${scenario.id}-${seed}`.replace(/[^\p{L}\p{N}]+/gu, '-');
  return `${name.slice(0, 80)}.game.json`;
}
