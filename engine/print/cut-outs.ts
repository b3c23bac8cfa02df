/** A scenario's own tokens and hexes, to print and cut out. */
import type { Icon } from '../../scenario-schema/format/basics.ts';
import { hexPartsOf, tokenCountsOf } from '../analysis/boxes/parts.ts';
import type { BoardView } from '../game/view-types.ts';
import { colorOfToken } from '../picture/art/counters.ts';
import { looksOf } from '../picture/looks.ts';
import type { BookContext } from '../rulebook/context.ts';

/** In millimeters, from owners' measurements: a hex from side to side, and a number token across. */
export const REAL_SIZES = { hex: 80, token: 25 };

export interface TokenSide {
  readonly count: number;
  /** A `turned` face is one that no token starts with, and so the other side of each. */
  readonly side: 'front' | 'turned' | 'back';
  readonly text: string;
  readonly color: string;
  readonly icon?: Icon;
  readonly value?: number;
}

export interface CutOuts {
  readonly tokens: readonly { readonly title: string; readonly sides: readonly TokenSide[] }[];
  readonly hexes: readonly {
    readonly terrain: string;
    readonly title: string;
    readonly count: number;
    readonly backs: number;
  }[];
}

function sidesOf(kind: string, total: number, { w, figures }: BookContext, view: BoardView): TokenSide[] {
  const table = w.tokenTable(kind);
  const title = w.terms.token(kind);
  const fronts = figures.faces
    .filter((face) => face.kind === kind)
    .flatMap(({ id, count, value }): TokenSide[] => {
      const face = table?.faces[id];
      const turned = face?.count === 0;
      if (count === 0 && !turned) return [];
      const isPlain = face?.text === undefined && Object.keys(table?.faces ?? {}).length === 1;
      const side: TokenSide = {
        count: turned ? total : count,
        side: turned ? 'turned' : 'front',
        text: isPlain ? title : w.face(kind, id),
        color: colorOfToken({ kind, face: id, faceUp: true }, table),
        icon: face?.icon ?? table?.icon,
        value: table?.showValue ? value : undefined,
      };
      return [side];
    });
  const liesHidden = Object.values(view.tokens).some((pile) =>
    pile.some((token) => token.kind === kind && !token.faceUp),
  );
  if (!table?.faceDown && !liesHidden) return fronts;
  const color = colorOfToken({ kind, faceUp: false }, table);
  return [...fronts, { count: total, side: 'back', text: title, color, icon: table?.icon }];
}

/** `view` is the players'. A terrain that no table deals gets one hex, since a rule may bring it. */
export function cutOutsOf(book: BookContext, view: BoardView): CutOuts {
  const { w, figures, hexes } = book;
  const regions = Object.entries(figures.layout.regions ?? {});
  const hidden = hexes.filter(({ faceDown }) => faceDown);
  const hiddenRegions = regions.filter(([id]) => hidden.some((hex) => hex.region === id && hex.terrain === undefined));
  const counterOf = (from: typeof regions, fixed: typeof hexes): ((terrain: string) => number) => {
    const parts = hexPartsOf(
      figures,
      from.map(([, region]) => region),
      fixed,
    );
    return (terrain) => parts.find(({ group, id }) => group === 'terrain' && id === terrain)?.count ?? 0;
  };
  const [inAll, faceDown] = [counterOf(regions, hexes), counterOf(hiddenRegions, hidden)];
  const shown = (terrain: string): number => Object.values(view.hexes).filter((hex) => hex.terrain === terrain).length;
  return {
    tokens: [...tokenCountsOf(figures)].map(([kind, total]) => ({
      title: w.terms.token(kind),
      sides: sidesOf(kind, total, book, view),
    })),
    hexes: [...looksOf(figures.scenario).terrains.keys()].map((terrain) => ({
      terrain,
      title: w.terms.terrain(terrain),
      count: Math.max(1, inAll(terrain), shown(terrain)),
      backs: faceDown(terrain),
    })),
  };
}
