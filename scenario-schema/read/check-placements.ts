/** Checks what a layout puts on its hexes: harbors, the robber and the pirate, tokens and pieces. */

import { isFaceDown } from '../format/layout.ts';
import type { TokenTable } from '../format/overlay.ts';
import { hexesAt } from '../geometry/neighbors.ts';
import { canonicalPlace } from '../geometry/places.ts';
import type { Path } from '../problems/finding.ts';
import { sumOf } from '../sum.ts';
import type { Board } from './board.ts';

/** Reports a place that is off the board, and says whether it is on it. */
function checkOnBoard(board: Board, thing: string, at: string, path: Path): boolean {
  if (!board.has(at)) board.report({ code: 'offBoard', path, inKey: path.at(-1) === at, values: { thing } });
  return board.has(at);
}

function checkCoast(board: Board, edge: string): void {
  const [first, second] = hexesAt(edge).map((name) => {
    const hex = board.hexes.get(name);
    if (!hex) return { land: false, coast: true };
    const terrains = board.possibleTerrains(hex);
    const may = (trait: 'roads' | 'coast'): boolean => terrains.length === 0 || terrains.some((each) => each[trait]);
    return { land: may('roads'), coast: may('coast') };
  });
  if ((first.land && second.coast) || (second.land && first.coast)) return;
  const code = first.land || second.land ? 'harborInland' : 'harborAtSea';
  board.report({ code, severity: 'warning', path: ['harbors', edge], inKey: true });
}

function checkHarbors(board: Board): void {
  const { harbors = {}, harborTable } = board.layout;
  board.checkSpellings('harbors');
  for (const edge of Object.keys(harbors)) {
    if (checkOnBoard(board, 'harbor', edge, ['harbors', edge])) checkCoast(board, edge);
  }
  const needed = Object.values(harbors).filter((kind) => kind === 'random').length;
  const listed = harborTable ? sumOf(Object.values(harborTable)) : needed;
  if (listed < needed) board.report({ code: 'tooFewHarbors', path: ['harborTable'], values: { needed, listed } });
}

function checkStart(board: Board, thing: 'robber' | 'pirate'): void {
  const at = board.layout[thing];
  const path = [thing];
  const hex = at && checkOnBoard(board, thing, at, path) && board.hexes.get(canonicalPlace(at));
  if (!hex) return;
  const terrains = board.possibleTerrains(hex);
  const unfit = terrains.filter((terrain) => !(thing === 'robber' ? terrain.robber : terrain.ships));
  if (isFaceDown(board.layout, hex)) board.report({ code: 'startsFaceDown', path, values: { thing } });
  else if (unfit.length > 0) {
    const values = { thing, name: unfit[0].id };
    if (unfit.length === terrains.length) board.report({ code: 'startsOnWrongTerrain', path, values });
    else board.report({ code: 'mayStartOnWrongTerrain', severity: 'warning', path, values });
  }
}

function checkTokens(board: Board): void {
  const overlays = board.scenario.overlays ?? [];
  const tables = new Map<string, TokenTable>(overlays.flatMap((overlay) => Object.entries(overlay.tokens ?? {})));
  board.checkSpellings('tokens');
  for (const [place, tokens] of Object.entries(board.layout.tokens ?? {})) {
    checkOnBoard(board, 'token', place, ['tokens', place]);
    tokens.forEach((token, index) => {
      const path = ['tokens', place, index];
      const { kind, face } = typeof token === 'string' ? { kind: token, face: undefined } : token;
      const faces = tables.get(kind)?.faces;
      if (!faces) {
        board.report({
          code: 'unknownName',
          path: typeof token === 'string' ? path : [...path, 'kind'],
          values: { type: 'kind', name: kind },
          suggestion: board.suggest(kind, tables.keys()),
        });
      } else if (face !== undefined && !Object.hasOwn(faces, face)) {
        const suggestion = board.suggest(face, Object.keys(faces));
        board.report({ code: 'unknownFace', path: [...path, 'face'], values: { kind, name: face }, suggestion });
      }
    });
  }
}

function checkPieces(board: Board): void {
  board.layout.pieces?.forEach((pieces, seat) => {
    for (const list of ['settlements', 'cities', 'roads', 'ships'] as const) {
      pieces[list]?.forEach((place, index) => {
        checkOnBoard(board, 'piece', place, ['pieces', seat, list, index]);
      });
    }
  });
}

export function checkPlacements(board: Board): void {
  checkHarbors(board);
  checkStart(board, 'robber');
  checkStart(board, 'pirate');
  checkTokens(board);
  checkPieces(board);
}
