import type { Random } from '../board/random.ts';
import { IntList } from '../core/moves.ts';

/** Small whole numbers, kept by count, so that the order in which they came leaves no trace. It is used again and again. */
export class Bag {
  private readonly counts: number[] = [];
  private readonly mixed = new IntList();

  add(value: number): void {
    while (this.counts.length <= value) this.counts.push(0);
    this.counts[value] += 1;
  }

  /** If there is one. */
  remove(value: number): void {
    if (value < this.counts.length && this.counts[value] > 0) this.counts[value] -= 1;
  }

  /** Makes all that was added ready to `draw`, in place of what was left from the last time. */
  mix(random: Random): void {
    const { counts, mixed } = this;
    mixed.length = 0;
    for (let value = 0; value < counts.length; value++) for (; counts[value] > 0; counts[value]--) mixed.push(value);
    random.shuffle(mixed.items, mixed.length);
  }

  draw(otherwise = 0): number {
    return this.mixed.length > 0 ? this.mixed.items[--this.mixed.length] : otherwise;
  }
}
