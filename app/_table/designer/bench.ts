/** What the designer's tools share. */
import { createContext, use } from 'react';
import type { Change } from '../../../scenario-schema/format/change.ts';
import type { TableHandle } from '../controls.ts';
import type { Survey } from './calls.ts';

export interface Bench {
  readonly table: TableHandle;
  readonly survey: Survey;
  /** The seat that the tools work for. */
  readonly seat: number;
  pickSeat(seat: number): void;
  /** A refusal is shown by the panel. */
  change(change: Change): void;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  const bench = use(BenchContext);
  if (!bench) throw new Error('A designer’s tool needs a BenchContext.');
  return bench;
}
