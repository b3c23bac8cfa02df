import { CREAM, INK } from './art/palette.ts';

export interface SeatLook {
  readonly name: string;
  readonly color: string;
  /** Reads well on `color`. */
  readonly ink: string;
  /** A path about 20 wide round the origin, so that color is never the only cue. */
  readonly mark: string;
}

const SEATS: readonly SeatLook[] = [
  { name: 'red', color: '#d42f2a', ink: CREAM, mark: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z' },
  { name: 'blue', color: '#2458d6', ink: CREAM, mark: 'M0-9.5L10 7.5H-10z' },
  { name: 'white', color: '#fbf8f0', ink: INK, mark: 'M-7-7H7V7H-7z' },
  { name: 'orange', color: '#ff921c', ink: INK, mark: 'M0-10L9 0L0 10L-9 0z' },
  { name: 'green', color: '#12853f', ink: CREAM, mark: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z' },
  { name: 'brown', color: '#7a4a26', ink: CREAM, mark: 'M-9-8H9V-2H-9zM-9 2H9V8H-9z' },
  {
    name: 'purple',
    color: '#8440c4',
    ink: CREAM,
    mark: 'M0-10L3-3.6L10-2.7L4.9 2.2L6.2 9.2L0 5.8L-6.2 9.2L-4.9 2.2L-10-2.7L-3-3.6z',
  },
  { name: 'pink', color: '#ff9cc6', ink: INK, mark: 'M0 9L-8 0A4.9 4.9 0 0 1 0-5.5A4.9 4.9 0 0 1 8 0z' },
];

export function seatLook(seat: number): SeatLook {
  return SEATS[seat % SEATS.length] ?? SEATS[0];
}

export function seatColor(seat: number): string {
  return seatLook(seat).color;
}
