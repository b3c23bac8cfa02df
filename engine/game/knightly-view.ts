/** The parts of a view that belong to Cities & Knights. All of them are public. */
import { EVENT_FACES, TRACKS, type Track } from '../../scenario-schema/format/names.ts';
import { NONE } from '../board/grid.ts';
import { ONLOOKER } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { barbarianStrength, defenseOf } from '../rules/cities-and-knights/barbarians.ts';
import { levelOf } from '../rules/cities-and-knights/improvements.ts';
import { cornerNameOf, isActive, knightsOf, ownerOf } from '../rules/cities-and-knights/knights.ts';
import { shownCardsOf } from '../rules/cities-and-knights/progress/decks.ts';
import type { GameView, PieceView, SeatView } from './view-types.ts';

function byTrack(value: (track: number) => number): Record<Track, number> {
  return Object.fromEntries(TRACKS.map((name, track) => [name, value(track)])) as Record<Track, number>;
}

export function knightViews(table: Table): Record<string, PieceView> {
  const entries = knightsOf(table, NONE).map((knight): [string, PieceView] => [
    cornerNameOf(table, knight),
    {
      piece: 'knight',
      seat: ownerOf(table, knight),
      strength: table.knightStrength[knight],
      active: isActive(table, knight),
    },
  ]);
  return Object.fromEntries(entries);
}

export function cityExtras(table: Table, corner: number): Pick<PieceView, 'wall' | 'metropolis'> {
  const metropolis = TRACKS[table.metropolis.indexOf(corner)];
  return { ...(table.walled[corner] === 1 && { wall: true }), ...(metropolis && { metropolis }) };
}

export function knightlySeatView(table: Table, seat: number): SeatView['knightly'] {
  return {
    improvements: byTrack((track) => levelOf(table, seat, track)),
    defense: defenseOf(table, seat, ONLOOKER),
    defenderPoints: table.defenderPoints[seat],
    shownCards: shownCardsOf(table, seat),
  };
}

export function knightlyGameView(table: Table): GameView['knightly'] {
  const steps = table.rules.settings.citiesAndKnights.barbarianSteps;
  return {
    eventDie: EVENT_FACES[table.eventDie] ?? null,
    barbarians: { position: table.barbarians, steps, strength: barbarianStrength(table), attacks: table.attacks },
    progressDecks: byTrack((track) => table.progressLeft[track]),
  };
}
