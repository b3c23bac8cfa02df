import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { BoardView, HexView, PieceView, TokenView } from '../../engine/game/view-types.ts';
import { shownValue } from '../../engine/picture/art/counters.ts';
import { type PlaceCounters, stacksOf } from '../../engine/picture/badges.ts';
import { numbersOf } from '../../engine/picture/hex-spots.ts';
import { looksOf } from '../../engine/picture/looks.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { labelHexes, labelPlace } from '../../scenario-schema/geometry/labels.ts';
import { hexNeighbors, SIDE_DIRECTIONS } from '../../scenario-schema/geometry/neighbors.ts';
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import { useTerms } from '../_i18n/use-terms.ts';

/** Says where a place is and what is on it, for those who do not see the board: "B3: Forest, 8". */
export function usePlaceNames(
  view: BoardView,
  scenario: Scenario,
  counters?: PlaceCounters,
  flagged?: readonly string[],
): (place: string) => string {
  const t = useTranslations('board');
  const word = useTranslations('terms');
  const terms = useTerms(scenario);
  return useMemo(() => {
    const looks = looksOf(scenario);
    const pennants = new Set(flagged);
    let labels: Map<string, string> | undefined;

    function where(place: string): string {
      labels ??= labelHexes(Object.keys(view.hexes));
      if (view.hexes[place] || placeOf(place).kind !== 'hex') return terms.label(labelPlace(place, labels));
      for (const [side, neighbor] of hexNeighbors(place).entries()) {
        const hex = labels.get(neighbor);
        if (hex) return t('emptyBeside', { hex, direction: word(`direction.${SIDE_DIRECTIONS[(side + 3) % 6]}`) });
      }
      return t('empty');
    }

    function ground(hex: HexView): unknown[] {
      const { terrain, region, faceDown, numberFaceDown } = hex;
      const undealt = region === undefined ? !faceDown && t('blank') : t('dealt', { region: terms.region(region) });
      return [
        terrain === undefined ? undealt : terms.terrain(terrain),
        ...numbersOf(hex, looks),
        faceDown && t('faceDown'),
        numberFaceDown && t('numberFaceDown'),
        hex.barren && t('barren'),
      ];
    }

    function owned({ piece, seat, strength = 1, active, wall, metropolis, toppled }: PieceView): string {
      const owner = terms.seat(seat);
      if (piece === 'knight') return t(active ? 'activeKnight' : 'inactiveKnight', { seat: owner, strength });
      if (toppled) return t('toppled', { seat: owner });
      const name = metropolis
        ? t('metropolis', { seat: owner, track: metropolis })
        : t('piece', { seat: owner, piece });
      return wall ? t('walled', { piece: name }) : name;
    }

    function tokenName(token: TokenView): string {
      const table = looks.tokens.get(token.kind);
      const value = shownValue(token, table);
      const face = token.faceUp && token.face !== undefined ? terms.text(table?.faces[token.face]?.text) : '';
      const kind = terms.token(token.kind);
      // A text with an option in it cannot be filled in here.
      const faced = face && !face.includes('{') ? t('faced', { token: kind, face }) : kind;
      const name = value === undefined ? faced : t('valued', { token: kind, value });
      return token.claimedBy === undefined ? name : t('claimed', { token: name, seat: terms.seat(token.claimedBy) });
    }

    function contents(place: string): unknown[] {
      const [hex, harbor, piece] = [view.hexes[place], view.harbors[place], view.pieces[place]];
      const stacks = stacksOf(view.tokens[place] ?? []);
      return [
        ...(hex ? ground(hex) : []),
        pennants.has(place) && t('pennant'),
        harbor && terms.harbor(harbor),
        piece && (piece.blocked ? t('blocked', { piece: owned(piece) }) : owned(piece)),
        ...stacks.map(({ top, count }) => t('tokens', { token: tokenName(top), count })),
        ...Object.entries(counters?.[place] ?? {}).map(([id, value]) =>
          t('counter', { counter: terms.text(looks.counters.get(id)?.title), value }),
        ),
        view.merchant?.at === place && t('merchant', { seat: terms.seat(view.merchant.seat) }),
        view.robber === place && word('robber'),
        view.pirate === place && word('pirate'),
      ].filter(Boolean);
    }

    // Moving the focus renders every target again, and wording thousands of them is slow.
    const names = new Map<string, string>();
    function nameOf(place: string): string {
      const found = contents(place);
      return found.length > 0 ? t('named', { place: where(place), contents: found.join(', ') }) : where(place);
    }
    return (place) => {
      if (!names.has(place)) names.set(place, nameOf(place));
      return names.get(place) ?? '';
    };
  }, [view, scenario, counters, flagged, t, word, terms]);
}
