/** A hash table from a way of pairing a frontier's tips to the most links that lead to it. It allocates only to grow. */
export class Pairings {
  size = 0;
  /** `slotCount` entries for each pairing. */
  mates: Uint8Array;
  lengths: Uint8Array = new Uint8Array(256);
  /** A pairing's position plus one; 0 is free. At most half are taken. */
  private buckets = new Int32Array(512);

  constructor(private readonly slotCount: number) {
    this.mates = new Uint8Array(this.lengths.length * slotCount);
  }

  clear(): void {
    this.size = 0;
    this.buckets.fill(0);
  }

  /** Adds the pairing in the first slots of `mates`, or keeps the greater length if it is known. */
  offer(mates: Uint8Array, length: number): void {
    if (this.size === this.lengths.length) this.grow();
    const bucket = this.bucketOf(mates, 0);
    if (this.buckets[bucket] === 0) {
      for (let slot = 0; slot < this.slotCount; slot++) this.mates[this.size * this.slotCount + slot] = mates[slot];
      this.lengths[this.size] = 0;
      this.buckets[bucket] = ++this.size;
    }
    const position = this.buckets[bucket] - 1;
    if (length > this.lengths[position]) this.lengths[position] = length;
  }

  private bucketOf(mates: Uint8Array, start: number): number {
    const { buckets, slotCount } = this;
    let hash = 0;
    for (let slot = 0; slot < slotCount; slot++) hash = Math.imul(hash ^ mates[start + slot], 0x01000193);
    for (let probe = hash ^ (hash >>> 15); ; probe++) {
      const bucket = probe & (buckets.length - 1);
      if (buckets[bucket] === 0) return bucket;
      const stored = (buckets[bucket] - 1) * slotCount;
      let slot = 0;
      while (slot < slotCount && this.mates[stored + slot] === mates[start + slot]) slot++;
      if (slot === slotCount) return bucket;
    }
  }

  private grow(): void {
    const { mates, lengths } = this;
    this.mates = new Uint8Array(2 * mates.length);
    this.mates.set(mates);
    this.lengths = new Uint8Array(2 * lengths.length);
    this.lengths.set(lengths);
    this.buckets = new Int32Array(2 * this.lengths.length);
    for (let position = 0; position < this.size; position++) {
      this.buckets[this.bucketOf(mates, position * this.slotCount)] = position + 1;
    }
  }
}
