/**
 * Results kept with the cells of the state that they were worked out from. One is used again, on any table of the
 * ruleset, while those cells hold the same values, so nothing that changes a game needs to know of it. It is charged
 * the steps that it first took, so a budget runs out at the same place with or without it.
 */
import type { Table } from '../core/table.ts';

/** Stands among the cells for something that is not one, and keeps the result from being kept. */
const UNTRACED = -1;
const MOST_READS = 1 << 15;
const MOST_SLOTS = 1 << 14;
/** About the numbers that an entry takes beside its cells and its list. */
const ENTRY_SIZE = 24;

/** The cells read by the work in progress, the innermost last. */
const reads = new Int32Array(MOST_READS);
let readCount = 0;
let depth = 0;
/** By cell: the last entry that took it, so that each takes it once. */
let takenBy = new Float64Array(0);
let entriesMade = 0;

function note(cell: number): void {
  if (readCount < MOST_READS) reads[readCount++] = cell;
}

export function isTracing(): boolean {
  return depth > 0;
}

/** Notes that the work in progress depends on `count` cells of a section. Those that it lacks cannot change. */
export function noteRead(section: Int32Array, index: number, count = 1): void {
  const offset = section.byteOffset >> 2;
  const end = Math.min(index + count, section.length);
  for (let each = Math.max(0, index); each < end; each++) note(offset + each);
}

export function noteUntraced(): void {
  if (depth > 0) note(UNTRACED);
}

/** How many more numbers the memos of one ruleset may hold. With none left, results are worked out each time. */
export class Memory {
  room = 1 << 22;
}

class Entry<Result> {
  viewer = 0;
  a = 0;
  b = 0;
  c = 0;
  d = 0;
  e = 0;
  f = 0;
  steps = 0;
  size = 0;
  /** Each cell, then its value. It is reused, and only `traced` numbers count. */
  readonly trace: number[] = [];
  traced = 0;

  constructor(public result: Result) {}
}

function stillHolds({ trace, traced }: Entry<unknown>, cells: Int32Array): boolean {
  for (let index = 0; index < traced; index += 2) if (cells[trace[index]] !== trace[index + 1]) return false;
  return true;
}

function hashOf(viewer: number, a: number, b: number, c: number, d: number, e: number, f: number): number {
  const mixed = (viewer * 7919 + a * 104_729 + b * 613 + c * 31 + d * 15_013 + e * 257 + f * 50_021) | 0;
  return Math.imul(mixed, 0x9e3779b1) >>> 16;
}

/** It must depend on nothing but the viewer, its integers and what it notes, and must change no cell. */
type Work<Result> = (table: Table, a: number, b: number, c: number, d: number, e: number, f: number) => Result;

export class Memo<Result> {
  private slots: (Entry<Result> | undefined)[] = [undefined];
  private evictions = 0;

  constructor(
    private readonly memory: Memory,
    private readonly work: Work<Result>,
  ) {}

  /** The result as `viewer` sees it. */
  get(table: Table, viewer: number, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0): Result {
    const entry = this.slots[hashOf(viewer, a, b, c, d, e, f) & (this.slots.length - 1)];
    if (entry === undefined) return this.workOut(table, viewer, a, b, c, d, e, f);
    if (
      entry.viewer !== viewer ||
      entry.a !== a ||
      entry.b !== b ||
      entry.c !== c ||
      entry.d !== d ||
      entry.e !== e ||
      entry.f !== f
    ) {
      this.makeWay();
    } else if (entry.steps <= table.stepsLeft && stillHolds(entry, table.cells)) {
      table.stepsLeft -= entry.steps;
      if (depth > 0) for (let index = 0; index < entry.traced; index += 2) note(entry.trace[index]);
      return entry.result;
    }
    return this.workOut(table, viewer, a, b, c, d, e, f);
  }

  /** Doubles the slots when entries keep pushing each other out. */
  private makeWay(): void {
    const { slots, memory } = this;
    if (++this.evictions * 2 < slots.length || slots.length === MOST_SLOTS || memory.room < slots.length) return;
    memory.room -= slots.length;
    this.evictions = 0;
    this.slots = new Array(slots.length * 2).fill(undefined);
    for (const entry of slots) if (entry) this.slots[this.slotOf(entry)] = entry;
  }

  private slotOf({ viewer, a, b, c, d, e, f }: Entry<Result>): number {
    return hashOf(viewer, a, b, c, d, e, f) & (this.slots.length - 1);
  }

  private workOut(
    table: Table,
    viewer: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
  ): Result {
    const { stepsLeft, viewer: outerViewer } = table;
    const start = readCount;
    table.viewer = viewer;
    depth += 1;
    try {
      const result = this.work(table, a, b, c, d, e, f);
      const slot = hashOf(viewer, a, b, c, d, e, f) & (this.slots.length - 1);
      const entry = this.keep(slot, result, table.cells, start);
      if (entry) {
        entry.viewer = viewer;
        entry.a = a;
        entry.b = b;
        entry.c = c;
        entry.d = d;
        entry.e = e;
        entry.f = f;
        entry.steps = stepsLeft - table.stepsLeft;
      }
      return result;
    } finally {
      table.viewer = outerViewer;
      if (--depth === 0) readCount = 0;
    }
  }

  /** Fills a slot with the result and the reads from `start` on, unless it cannot be kept. */
  private keep(slot: number, result: Result, cells: Int32Array, start: number): Entry<Result> | undefined {
    if (!thinReads(start, cells.length)) return undefined;
    const entry = this.slots[slot] ?? new Entry(result);
    const size = Math.max(
      entry.size,
      ENTRY_SIZE + 2 * (readCount - start) + (Array.isArray(result) ? result.length : 0),
    );
    if (size - entry.size > this.memory.room) return undefined;
    this.memory.room -= size - entry.size;
    this.slots[slot] = entry;
    entry.size = size;
    entry.result = result;
    entry.traced = 0;
    for (let index = start; index < readCount; index++) {
      entry.trace[entry.traced++] = reads[index];
      entry.trace[entry.traced++] = cells[reads[index]];
    }
    return entry;
  }
}

/** Leaves each of the reads from `start` on once. False when they do not tell all that was read. */
function thinReads(start: number, cellCount: number): boolean {
  if (readCount === MOST_READS) return false;
  if (takenBy.length < cellCount) takenBy = new Float64Array(cellCount);
  const end = readCount;
  entriesMade += 1;
  readCount = start;
  for (let index = start; index < end; index++) {
    const cell = reads[index];
    if (cell === UNTRACED) {
      readCount = start;
      note(UNTRACED);
      return false;
    }
    if (takenBy[cell] !== entriesMade) reads[readCount++] = cell;
    takenBy[cell] = entriesMade;
  }
  return true;
}
