/** A rule book as plain data: already worded, and free of any markup. */
import type { Hand } from '../../scenario-schema/format/basics.ts';
import type { AnyPiece, Expansion, Harbor, Track } from '../../scenario-schema/format/names.ts';
import type { ResolvedSettings } from '../../scenario-schema/format/settings.ts';
import type { BoardView, GameView } from '../game/view-types.ts';
import type { ShownBoard } from '../picture/layout-view.ts';

/** Words of an author who did not write them in the book's language. */
export interface Foreign {
  /** The language that they are in. */
  readonly lang?: string;
}

/** A link to a section or a passage. */
export interface Reference extends Foreign {
  readonly anchor: string;
  readonly title: string;
  /** The id of the standard book or bundled scenario that holds it, unless that is this book. */
  readonly book?: string;
}

/** Why a passage cannot be quoted as the publisher's word. */
export const MARKS = ['ruling', 'unconfirmed', 'assumed', 'ownBoard', 'editions'] as const;
export type Mark = (typeof MARKS)[number];

export interface Passage extends Foreign {
  /** Every rule has one. It is the same in each language, and in each book that states the rule. */
  readonly anchor?: string;
  /** A few words that open the passage, set off from the rest. With an anchor, they can head a search result. */
  readonly lead?: string;
  /** The language of the lead, when it alone is not in the book's. */
  readonly leadLang?: string;
  readonly text: string;
  readonly marks?: readonly Mark[];
  /** A standard rule that does not apply at this table. `changes` links to what does. */
  readonly replaced?: boolean;
  /** How other rules bear on this one, as a label before links to them. */
  readonly changes?: readonly { readonly label: string; readonly rules: readonly Reference[] }[];
  /** Remarks set below it, each with its own marks. */
  readonly notes?: readonly Passage[];
}

/** A small drawing beside some words. The words stand without it. */
export type Figure =
  | { readonly terrain: string }
  | { readonly number: number }
  | { readonly harbor: Harbor }
  | { readonly piece: AnyPiece }
  | { readonly knight: number }
  | { readonly track: Track }
  | { readonly hand: Hand }
  | { readonly token: string; readonly face?: string };

export interface Cell extends Foreign {
  readonly text: string;
  readonly figure?: Figure;
}

export type Block =
  | ({ readonly kind: 'paragraph' } & Passage)
  | ({ readonly kind: 'notice'; readonly title: string } & Passage)
  /** Finer points are folded away under the label `folded`. A `spoiler` tells what lies face down. */
  | {
      readonly kind: 'list';
      readonly ordered: boolean;
      readonly items: readonly Passage[];
      readonly folded?: string;
      readonly spoiler?: boolean;
    }
  /** The first cell of a row heads it. */
  | { readonly kind: 'table'; readonly head: readonly string[]; readonly rows: readonly (readonly Cell[])[] }
  /** Parts to count out. */
  | { readonly kind: 'tally'; readonly title: string; readonly items: readonly (Cell & { readonly count: number })[] }
  | { readonly kind: 'board'; readonly label: string; readonly view: ShownBoard }
  /** By its position among the scenario's examples. They do not depend on the table, so they are worded apart. */
  | { readonly kind: 'example'; readonly index: number };

/** Its `lang` is that of its title. */
export interface Section extends Omit<Reference, 'book'> {
  readonly marks?: readonly Mark[];
  readonly blocks: readonly Block[];
  readonly sections: readonly Section[];
}

/** Its `lang` is that of its summary, or else of its title. */
export interface Rulebook extends Foreign {
  readonly title: string;
  readonly summary: string;
  /** What it takes to win, in a few words. A standard book has none. */
  readonly target?: Passage;
  /** For the signs of the harbors in its drawings. */
  readonly tradeRates: ResolvedSettings['tradeRates'];
  readonly sections: readonly Section[];
}

export interface LogLine {
  readonly text: string;
  /** The seat that the line is about. */
  readonly seat?: number;
  /** The title of the rule from which the next lines follow. */
  readonly heading?: boolean;
  /** It follows from the rule whose title stands above it. */
  readonly caused?: boolean;
  /** It tells of a move that is not allowed. */
  readonly refused?: boolean;
}

/** Its `lang` is that of its note. */
export interface ExampleScene extends Foreign {
  /** It may be empty, as it is for a position that the example does not comment on. */
  readonly note: string;
  readonly lines: readonly LogLine[];
  readonly board: BoardView;
  readonly placeCounters: GameView['placeCounters'];
  readonly highlights: readonly string[];
  /** Where a move was refused. */
  readonly crossed?: readonly string[];
  /** The points and cards of the seats that take part. */
  readonly standings: readonly LogLine[];
}

/** Its `lang` is that of its title. */
export interface WordedExample extends Foreign {
  readonly title: string;
  /** The players and options that it is played with. */
  readonly table: string;
  /** The position, then each step that shows something. */
  readonly scenes: readonly ExampleScene[];
  /** The places that the example is about. */
  readonly focus: readonly string[];
  /** Says that it does not play as written. The scenes then stop short. */
  readonly failure?: string;
}

/** The rule book for one way to seat a scenario. */
export interface Edition {
  readonly players: number;
  /** The optional expansions in play. */
  readonly with: readonly Expansion[];
  readonly book: Rulebook;
}

export interface Handbook {
  readonly editions: readonly Edition[];
  readonly examples: readonly WordedExample[];
}
