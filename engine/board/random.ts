/**
 * Seeded chance. Printed seeds depend on every line here: the same seed must give the same numbers in every release.
 */
import type { Seed } from '../../scenario-schema/format/example.ts';

/** How many 32-bit words hold a stream's state. */
export const RANDOM_WORDS = 4;

function mix(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Seeds that look the same on paper, as 7 and " 7" do, are the same. */
export function plainSeed(seed: Seed): string {
  return `${seed}`.trim().normalize('NFC');
}

/** A small fast counter generator (sfc32). Its words may be a window on a game's state, so they are saved with it. */
export class Random {
  constructor(readonly words: Int32Array = new Int32Array(RANDOM_WORDS)) {}

  /** Streams of one seed with different purposes are independent. */
  seed(seed: Seed, purpose: string): this {
    const text = `${purpose}:${plainSeed(seed)}`;
    let first = 0x1f83d9ab;
    let second = 0x5be0cd19;
    for (let index = 0; index < text.length; index++) {
      first = mix(first ^ text.charCodeAt(index));
      second = mix(second + first);
    }
    const { words } = this;
    words[0] = first;
    words[1] = second;
    words[2] = mix(first ^ second);
    words[3] = 1;
    for (let round = 0; round < 12; round++) this.next();
    return this;
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { words } = this;
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    words[3] += 1;
    return result;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor((this.next() >>> 0) * 2 ** -32 * bound);
  }

  /** An index, drawn in proportion to the counts that start at `start` and add up to `total`. */
  weighted(counts: ArrayLike<number>, start: number, total: number): number {
    let left = this.below(total);
    let index = 0;
    while (left >= counts[start + index]) left -= counts[start + index++];
    return index;
  }

  shuffle<T>(items: { [index: number]: T; readonly length: number }, length: number = items.length): void {
    for (let last = length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
