import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { BoardView, HexView } from '../../engine/game/view-types.ts';
import { numbersOf } from '../../engine/picture/hex-layers.ts';
import { looksOf } from '../../engine/picture/looks.ts';
import { stacksOf } from '../../engine/picture/piece-layers.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { labelHexes, labelPlace } from '../../scenario-schema/geometry/labels.ts';
import { hexNeighbors, SIDE_DIRECTIONS } from '../../scenario-schema/geometry/neighbors.ts';
import { placeOf } from '../../scenario-schema/geometry/places.ts';
import { useTerms } from '../_i18n/use-terms.ts';

/** Says where a place is and what is on it, for those who do not see the board: "B3: Forest, 8". */
export function usePlaceNames(view: BoardView, scenario: Scenario): (place: string) => string {
  const t = useTranslations('board');
  const word = useTranslations('terms');
  const terms = useTerms(scenario);
  return useMemo(() => {
    const looks = looksOf(scenario);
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
      ];
    }

    function contents(place: string): unknown[] {
      const [hex, harbor, piece] = [view.hexes[place], view.harbors[place], view.pieces[place]];
      const owned = piece && t('piece', { seat: terms.seat(piece.seat), piece: piece.piece });
      const stacks = stacksOf(view.tokens[place] ?? []);
      return [
        ...(hex ? ground(hex) : []),
        harbor && terms.harbor(harbor),
        piece?.blocked ? t('blocked', { piece: owned }) : owned,
        ...stacks.map(({ top, count }) => t('tokens', { token: terms.token(top.kind), count })),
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
  }, [view, scenario, t, word, terms]);
}
