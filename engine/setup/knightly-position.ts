/** The parts of a position that belong to Cities & Knights. */
import type { Position, SeatPosition } from '../../scenario-schema/format/example.ts';
import { TRACKS } from '../../scenario-schema/format/names.ts';
import type { Path } from '../../scenario-schema/problems/finding.ts';
import { NONE } from '../board/grid.ts';
import { CITY, TRACK_COUNT, WALL } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { refreshRates, stockOf } from '../rules/base/pieces.ts';
import { measureRoute } from '../rules/base/routes.ts';
import { addKnight, BASIC, knightsInStock } from '../rules/cities-and-knights/knights.ts';
import { putMerchant } from '../rules/cities-and-knights/progress/trade.ts';
import { setWall } from '../rules/cities-and-knights/walls.ts';
import { placeId, refuse, seatId } from './lay-pieces.ts';

const SEAT_FIELDS = ['knights', 'walls', 'improvements', 'metropolises', 'defenderPoints'] as const;

function refuseAnyStated({ seats = [], barbarians, merchant }: Position): void {
  if (barbarians || merchant)
    refuse({ code: 'needsExpansion', path: ['position', barbarians ? 'barbarians' : 'merchant'] });
  for (const [seat, stated] of seats.entries()) {
    const field = SEAT_FIELDS.find(
      (name) => Object.keys(Object(stated[name])).length > 0 || typeof stated[name] === 'number',
    );
    if (field) refuse({ code: 'needsExpansion', path: ['position', 'seats', seat, field] });
  }
}

function cityAt(table: Table, seat: number, name: string, path: Path, taken: (corner: number) => boolean): number {
  const corner = placeId(table, 'corner', name, path);
  const fits = table.cornerOwner[corner] === seat && table.cornerPiece[corner] === CITY && !taken(corner);
  return fits ? corner : refuse({ code: 'needsCity', path, place: name });
}

function laySeat(table: Table, seat: number, stated: SeatPosition): void {
  const root = ['position', 'seats', seat];
  const { knights, walls } = table.rules.settings.citiesAndKnights;
  for (const [index, { at, strength = BASIC, active = false }] of (stated.knights ?? []).entries()) {
    const path = [...root, 'knights', index];
    const corner = placeId(table, 'corner', at, path);
    if (table.occupant[corner] !== NONE) refuse({ code: 'placeTaken', path, place: at });
    if (knightsInStock(table, seat, strength) === 0)
      refuse({ code: 'tooManyPieces', path, values: { seat, piece: 'knight', owned: knights } });
    addKnight(table, seat, corner, strength, active);
  }
  for (const [index, at] of (stated.walls ?? []).entries()) {
    const path = [...root, 'walls', index];
    if (stockOf(table, seat, WALL) === 0)
      refuse({ code: 'tooManyPieces', path, values: { seat, piece: 'wall', owned: walls } });
    setWall(
      table,
      cityAt(table, seat, at, path, (corner) => table.walled[corner] === 1),
      1,
    );
  }
  for (const [track, name] of TRACKS.entries()) {
    const at = stated.metropolises?.[name];
    table.levels[seat * TRACK_COUNT + track] = stated.improvements?.[name] ?? 0;
    if (!at) continue;
    const path = [...root, 'metropolises', name];
    if (table.metropolis[track] !== NONE) refuse({ code: 'metropolisTaken', path, place: at });
    table.metropolis[track] = cityAt(table, seat, at, path, (corner) => table.metropolis.includes(corner));
  }
  table.defenderPoints[seat] = stated.defenderPoints ?? 0;
  refreshRates(table, seat);
}

/** Call once the buildings stand. */
export function layKnightly(table: Table, position: Position): void {
  if (!table.rules.sizes.knightly) {
    refuseAnyStated(position);
    return;
  }
  const { seats = [], barbarians, merchant } = position;
  for (const [seat, stated] of seats.entries()) laySeat(table, seat, stated);
  for (let seat = 0; seat < table.seats; seat++) measureRoute(table, seat);
  table.barbarians = barbarians?.position ?? 0;
  table.attacks = barbarians?.attacks ?? 0;
  table.banditsWait = table.attacks === 0;
  const path = ['position', 'merchant'];
  if (merchant) putMerchant(table, seatId(table, merchant.seat, path), placeId(table, 'hex', merchant.at, path));
}
