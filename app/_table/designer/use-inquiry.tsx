/** The question that is put to a position, and what the board shows of its answer. */

import { type ReactNode, useCallback, useState } from 'react';
import type { SeatReading } from '../../../engine/designing/readings.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';
import type { AnyPiece } from '../../../scenario-schema/format/names.ts';
import { placesOf } from '../../_board/targets.ts';
import type { Controls, TableHandle } from '../controls.ts';
import type { Refused } from '../moves/most-telling.ts';
import { placeKindOf } from './brush.ts';
import { Rings, ShipMarks } from './Marks.tsx';
import { useReply } from './use-reply.ts';

export interface Question {
  readonly topic: 'routes' | 'ships' | 'building' | 'points';
  readonly piece: AnyPiece;
  /** The ship that is asked about. */
  readonly ship?: string;
  /** The place that was tapped. */
  readonly place?: string;
}

export interface Inquiry {
  readonly question: Question;
  readonly put: (change: Partial<Question>) => void;
  readonly readings?: readonly SeatReading[];
  /** Where the piece may be built. */
  readonly places?: readonly string[];
  /** On the move to the tapped place. Without `refused`, it is allowed. */
  readonly verdict?: { readonly move: Move; readonly refused: Refused | null };
  readonly board: NonNullable<Controls['board']>;
}

function moveAsked({ topic, piece, ship, place }: Question): Move | undefined {
  if (place === undefined) return undefined;
  if (topic === 'building') return { type: 'build', piece, at: place };
  return topic === 'ships' && ship ? { type: 'moveShip', from: ship, to: place } : undefined;
}

export function useInquiry(table: TableHandle, seat: number, pickSeat: (seat: number) => void, on: boolean): Inquiry {
  const { ask, view } = table;
  const [question, setQuestion] = useState<Question>({ topic: 'routes', piece: 'settlement' });
  const { topic, piece } = question;
  const put = (change: Partial<Question>): void => setQuestion({ topic, piece, ...change });
  // Another view is another position, to be asked about again.
  const askReadings = useCallback(() => ask('readSeats'), [ask, view]);
  const askPlaces = useCallback(() => ask('placesFor', seat, piece), [ask, view, seat, piece]);
  const askVerdict = useCallback(async () => {
    const move = moveAsked(question);
    return move && { move, refused: await ask('tryMove', seat, move) };
  }, [ask, view, seat, question]);
  const readings = useReply(on ? askReadings : undefined);
  const places = useReply(on && topic === 'building' ? askPlaces : undefined);
  const verdict = useReply(on ? askVerdict : undefined);

  const { pieces } = view.board;
  const own = readings?.at(seat);
  const ship = own?.ships.find(({ at }) => at === question.ship);
  const selected = [ship?.at, question.place].flatMap((place) => place ?? []);

  const asking = (targets: string[], marks: ReactNode, onPick: (place: string) => void): Inquiry['board'] => ({
    targets,
    quietTargets: true,
    marks,
    selected,
    onPick,
  });

  function boardFor(): Inquiry['board'] {
    if (topic === 'routes') return { marks: own && <Rings places={own.route} /> };
    if (topic === 'points') return {};
    if (topic === 'building')
      return asking(placesOf(view.board, [placeKindOf(piece)]), <Rings places={places ?? []} />, (place) =>
        put({ place }),
      );
    const ships = Object.keys(pieces).filter((at) => pieces[at].piece === 'ship');
    const onPick = (place: string): void => {
      const isShip = ships.includes(place);
      if (isShip) pickSeat(pieces[place].seat);
      put(isShip ? { ship: place } : { ship: ship?.at, place });
    };
    const marks = (
      <>
        <Rings places={ship?.to ?? []} />
        <ShipMarks ships={own?.ships ?? []} />
      </>
    );
    return asking(ship && !ship.refusal ? placesOf(view.board, ['edge']) : ships, marks, onPick);
  }

  const isStale = verdict?.move.type === 'moveShip' && !ship;
  return { question, put, readings, places, verdict: isStale ? undefined : verdict, board: boardFor() };
}
