import type { Controls, TableHandle } from '../controls.ts';

/** The designer's tools. While it takes the board, moves cannot be pointed at. */
export function useDesigner(_table: TableHandle): Controls {
  return {};
}
