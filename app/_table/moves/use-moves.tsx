import type { Controls, TableHandle } from '../controls.ts';

/** The viewer's hand, and the means to make a move. */
export function useMoves(_table: TableHandle): Controls {
  return {};
}
