import type { ReactNode } from 'react';
import { seatMarkArt } from '../../engine/picture/art/pieces.ts';
import { drawing, type Sizing } from './drawing.tsx';

/** Apart from the other drawings, so that a log can be shown without the board's art. */
export function SeatMark(props: Sizing & { readonly seat: number }): ReactNode {
  return drawing(seatMarkArt(props.seat), 17, props);
}
