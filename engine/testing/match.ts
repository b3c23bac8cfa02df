/** A scripted game, with short ways to play it and look at it. It uses the public API alone. */
import { isDeepStrictEqual } from 'node:util';
import { entryFor } from '../game/log.ts';
import { compile, deal } from '../index.ts';
import { endTurn, roll } from './moves.ts';

/** A hand that can pay for anything, more than once. */
export const RICH = { lumber: 6, brick: 6, wool: 6, grain: 6, ore: 6 };

class Match {
  log = [];

  constructor(game) {
    this.game = game;
  }

  /** Plays each move for whoever must decide. */
  play(...moves) {
    for (const move of moves) this.playAs(undefined, move);
    return this;
  }

  playAs(seat, move) {
    this.log.push(...this.game.play(move, seat));
    return this;
  }

  /** Ends this turn and lets the others roll a 2 and pass, until the seat is about to roll. */
  passTo(seat) {
    do this.play(this.decision.kind === 'roll' ? roll(2) : endTurn);
    while (!this.game.over && !(this.decision.kind === 'roll' && this.game.decider === seat));
    return this;
  }

  /** Why the move is refused: a standard reason, `overlay/rule`, or null. A refused move must not be on offer. */
  refusal(move, seat) {
    const why = this.game.whyRefused(move, seat);
    if (why && this.game.legalMoves(seat).some((listed) => isDeepStrictEqual(listed, move)))
      throw new Error(`${JSON.stringify(move)} is listed, yet refused.`);
    return why && (why.rule ?? why.reason);
  }

  legal(type, seat) {
    return this.game.legalMoves(seat).filter((move) => move.type === type);
  }

  /** Where the piece may be placed now, sorted. */
  places(piece) {
    return this.legal('build')
      .flatMap((move) => (move.piece === piece ? move.at : []))
      .sort();
  }

  /** What the question now asked may be answered with, sorted. */
  get choices() {
    return this.legal('choose')
      .map(({ choice }) => choice)
      .sort();
  }

  /** The piece on a place, as the view has it. */
  at(place) {
    return this.view.board.pieces[place];
  }

  /** The entries of one type, as this viewer may read them. */
  entries(type, viewer = 'all') {
    return this.log.filter((entry) => entry.type === type).map((entry) => entryFor(entry, viewer));
  }

  get view() {
    return this.game.view('all');
  }

  get decision() {
    return this.view.decision;
  }

  get winner() {
    return this.game.outcome?.winner ?? null;
  }

  /** One field of every seat's view: `each('hand')`, `each('points')`. */
  each(field) {
    return this.view.seats.map((seat) => seat[field]);
  }
}

/** A game from its deal, for 3 players unless `setup` says otherwise. */
export function dealt(scenario, { seed = 0, position, ...setup } = {}) {
  return new Match(deal(compile(scenario, { players: 3, ...setup }), seed, { position, scripted: true }));
}

/** A game from a position: seat 0 has rolled, unless `more` (position fields, players, options, seed) says otherwise. */
export function position(scenario, seats, { players = 3, options, seed, ...more } = {}) {
  return dealt(scenario, { players, options, seed, position: { seats, ...more } });
}
