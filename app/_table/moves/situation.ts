import type { Candidate, Menu, Price } from '../../../engine/game/menu.ts';
import type { GameView } from '../../../engine/game/view-types.ts';
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';

/** All that one seat's controls are made from. */
export interface Situation {
  readonly view: GameView;
  readonly menu: Menu;
  /** Empty while the seat waits. */
  readonly legal: readonly Move[];
}

const FREE_PHASES: readonly (string | undefined)[] = ['roll', 'main', 'specialBuilding', 'pairedPlayers'];

/** The seat must answer one question before it does anything else. */
export function isAsked({ view, legal }: Situation): boolean {
  return legal.length > 0 && !FREE_PHASES.includes(view.decision?.kind);
}

export function ownHand({ view, menu }: Situation): Hand {
  return view.seats[menu.seat].hand ?? {};
}

export function candidateOf(move: Move, { candidates }: Menu): Candidate | undefined {
  return move.type === 'choose' ? candidates.find(({ choice }) => choice === move.choice) : undefined;
}

export function priceOf(move: Move, situation: Situation): Price | undefined {
  if (isAsked(situation)) return undefined;
  const { prices, improvements, actions } = situation.menu;
  switch (move.type) {
    case 'build':
      return prices[move.piece];
    case 'buyCard':
      return prices.card;
    case 'activate':
      return prices.activation;
    case 'promote':
      return prices.promotion;
    case 'improve':
      return improvements[move.track];
    case 'act':
      return actions[move.action];
    default:
      return undefined;
  }
}
