/** Every position that a game has been in, and the one that is on show. */
import type { Game } from '../../engine/game/game.ts';
import type { LogEntry } from '../../engine/game/log-types.ts';
import type { RecordStep } from '../../engine/game/record.ts';

/** Any position is at most so many moves from a kept copy of the game. */
const KEPT_EVERY = 64;

/** A position is named by the number of moves that led to it. */
export class Timeline {
  /** At the position on show. Only `extend` may change it. */
  game: Game;
  at = 0;
  readonly steps: RecordStep[] = [];
  /** Up to the last position, secrets included. */
  readonly log: LogEntry[] = [];
  /** The length of the log at each position. */
  private readonly logged = [0];
  private readonly kept: { readonly at: number; readonly game: Game }[];

  constructor(dealt: Game) {
    this.game = dealt;
    this.kept = [{ at: 0, game: dealt.clone() }];
  }

  get length(): number {
    return this.steps.length;
  }

  logLengthAt(position: number): number {
    return this.logged[position];
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.length));
    const nearest = this.kept.findLast(({ at }) => at <= target) ?? this.kept[0];
    if (target < this.at || nearest.at > this.at) [this.game, this.at] = [nearest.game.clone(), nearest.at];
    while (this.at < target) this.game.take(this.steps[this.at++]);
    // A rule that fails while moves are being listed ends a game without a move of its own.
    this.game.legalMoves();
  }

  /** Forgets what came after the position on show. */
  cut(): void {
    this.steps.length = this.at;
    this.logged.length = this.at + 1;
    this.log.length = this.logged[this.at];
    this.kept.length = this.kept.findLastIndex(({ at }) => at <= this.at) + 1;
  }

  /** Goes on from the position on show. If `play` throws, as for a refused move, nothing is forgotten. */
  extend(play: (game: Game) => readonly LogEntry[]): void {
    const entries = play(this.game);
    this.cut();
    this.log.push(...entries);
    this.steps.push(...this.game.stepsFrom(this.at));
    this.at = this.length;
    while (this.logged.length <= this.at) this.logged.push(this.log.length);
    this.logged[this.at] = this.log.length;
    if (this.at - this.kept[this.kept.length - 1].at >= KEPT_EVERY)
      this.kept.push({ at: this.at, game: this.game.clone() });
  }
}
