/**
 * Results kept with the cells of the state that they were worked out from. One is used again, on any table of the
 * ruleset, while those cells hold the same values, so nothing that changes a game needs to know of it. It is charged
 * the steps that it first took, so a budget runs out at the same place with or without it.
 */
import type { Table } from '../core/table.ts';

/** Stands among the cells for something that is not one, and keeps the result from being kept. */
const UNTRACED = -1;
const MOST_READS = 1 << 15;
/** A memo whose results mostly go stale costs more than it saves, so it rests for a while. */
const MOST_CREDIT = 256;
const REST = 4096;

// An entry is a run of integers: the viewer and the six operands, then these, then each cell that was read and its value.
const KEY_LENGTH = 7;
const STEPS = 7;
/** Its place among the results; negated while it is undefined, the commonest, which then takes no look there. */
const RESULT = 8;
const END = 9;
/** How far the entry may grow where it lies. */
const LIMIT = 10;
const TRACE = 11;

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
  if (depth === 0) return;
  const offset = section.byteOffset >> 2;
  const end = Math.min(index + count, section.length);
  for (let each = Math.max(0, index); each < end; each++) note(offset + each);
}

export function noteUntraced(): void {
  if (depth > 0) note(UNTRACED);
}

/** The entries of all the memos of one ruleset, side by side, since looking one up mostly waits for memory. */
export class Memory {
  /** How many more numbers may be kept. With none left, results are worked out each time. */
  room = 1 << 22;
  /** No entry lies at 0. */
  entries: Int32Array = new Int32Array(1024);
  readonly results: unknown[] = [undefined];
  private used = 1;

  /** Where a new entry of this length lies. */
  allot(length: number): number {
    const at = this.used;
    this.used += length;
    if (this.used > this.entries.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[at + LIMIT] = this.used;
    return at;
  }
}

function hashOf(viewer: number, a: number, b: number, c: number, d: number, e: number, f: number): number {
  const mixed =
    Math.imul(a, 0x2c1b3c6d) ^ Math.imul(b, 0x297a2d39) ^ Math.imul(c, 0x1b873593) ^ Math.imul(d, 0x27d4eb2f);
  return Math.imul(mixed ^ (viewer << 4) ^ (e << 10) ^ (f << 20), 0x7feb352d) >>> 10;
}

/** It must depend on nothing but the viewer, its integers and what it notes, and must change no cell. */
type Work<Result> = (table: Table, a: number, b: number, c: number, d: number, e: number, f: number) => Result;

export class Memo<Result> {
  /** Where each entry lies: a hash table that is at most half full. */
  private slots = new Int32Array(2);
  private count = 0;
  /** Each result used again earns one, and each that has gone stale costs one. Below 0 the memo rests. */
  private credit = MOST_CREDIT;

  constructor(
    private readonly memory: Memory,
    private readonly work: Work<Result>,
    /** Nothing that it keeps depends on the viewer, so that all can share it. */
    private readonly isOpen = false,
  ) {}

  /** The result as `viewer` sees it. */
  get(table: Table, viewer: number, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0): Result {
    if (this.credit < 0) {
      if (++this.credit === 0) this.credit = MOST_CREDIT;
      return this.passBy(table, viewer, a, b, c, d, e, f);
    }
    const { entries, results } = this.memory;
    const at = this.slots[this.slotOf(this.isOpen ? 0 : viewer, a, b, c, d, e, f)];
    if (at === 0 || entries[at + STEPS] > table.stepsLeft) return this.workOut(table, viewer, a, b, c, d, e, f);
    const { cells } = table;
    const end = entries[at + END];
    for (let index = at + TRACE; index < end; index += 2) {
      if (cells[entries[index]] === entries[index + 1]) continue;
      if (table.isTrial) return this.passBy(table, viewer, a, b, c, d, e, f);
      if (--this.credit < 0) this.credit = -REST;
      return this.workOut(table, viewer, a, b, c, d, e, f);
    }
    table.stepsLeft -= entries[at + STEPS];
    if (this.credit < MOST_CREDIT) this.credit += 1;
    if (depth > 0) for (let index = at + TRACE; index < end; index += 2) note(entries[index]);
    const index = entries[at + RESULT];
    return (index < 0 ? undefined : results[index]) as Result;
  }

  /** The slot that holds this key's entry, or else the empty one that would. */
  private slotOf(viewer: number, a: number, b: number, c: number, d: number, e: number, f: number): number {
    const { slots } = this;
    const { entries } = this.memory;
    const mask = slots.length - 1;
    for (let slot = hashOf(viewer, a, b, c, d, e, f) & mask; ; slot = (slot + 1) & mask) {
      const at = slots[slot];
      if (at === 0) return slot;
      if (entries[at] !== viewer || entries[at + 1] !== a || entries[at + 2] !== b || entries[at + 3] !== c) continue;
      if (entries[at + 4] === d && entries[at + 5] === e && entries[at + 6] === f) return slot;
    }
  }

  /** What it reads goes to the work around it, if there is any. */
  private passBy(
    table: Table,
    viewer: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
  ): Result {
    const outerViewer = table.viewer;
    table.viewer = viewer;
    try {
      return this.work(table, a, b, c, d, e, f);
    } finally {
      table.viewer = outerViewer;
    }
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
      const keyViewer = this.isOpen ? 0 : viewer;
      const slot = this.slotOf(keyViewer, a, b, c, d, e, f);
      const isNew = this.slots[slot] === 0;
      const at = thinReads(start, table.cells.length) ? this.keep(slot, result, table.cells, start) : 0;
      if (at === 0 && --this.credit < 0) this.credit = -REST;
      if (at === 0) return result;
      const { entries } = this.memory;
      entries[at + STEPS] = stepsLeft - table.stepsLeft;
      if (isNew) {
        entries.set([keyViewer, a, b, c, d, e, f], at);
        if (++this.count * 2 > this.slots.length) this.grow();
      }
      return result;
    } finally {
      table.viewer = outerViewer;
      if (--depth === 0) readCount = 0;
    }
  }

  /** Gives a slot's entry the result and the reads from `start` on. Tells where it lies, or 0 when there is no room. */
  private keep(slot: number, result: Result, cells: Int32Array, start: number): number {
    const { memory } = this;
    const old = this.slots[slot];
    const length = TRACE + 2 * (readCount - start);
    // An entry that outgrows its place takes twice what it needs, so that it seldom moves again.
    const more = old === 0 ? length : old + length > memory.entries[old + LIMIT] ? 2 * length : 0;
    const index = old === 0 ? memory.results.length : Math.abs(memory.entries[old + RESULT]);
    const cost = more + sizeOf(result) - sizeOf(memory.results[index]);
    if (cost > memory.room) return 0;
    memory.room -= cost;
    const at = more > 0 ? memory.allot(more) : old;
    const { entries } = memory;
    if (at !== old) entries.copyWithin(at, old, old + KEY_LENGTH);
    this.slots[slot] = at;
    memory.results[index] = result;
    entries[at + RESULT] = result === undefined ? -index : index;
    entries[at + END] = at + length;
    for (let read = start, each = at + TRACE; read < readCount; read++) {
      entries[each++] = reads[read];
      entries[each++] = cells[reads[read]];
    }
    return at;
  }

  private grow(): void {
    const { slots } = this;
    const { entries } = this.memory;
    this.slots = new Int32Array(slots.length * 2);
    for (const at of slots) {
      if (at === 0) continue;
      const [viewer, a, b, c, d, e, f] = entries.subarray(at, at + KEY_LENGTH);
      this.slots[this.slotOf(viewer, a, b, c, d, e, f)] = at;
    }
  }
}

function sizeOf(result: unknown): number {
  return Array.isArray(result) ? result.length : 0;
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
