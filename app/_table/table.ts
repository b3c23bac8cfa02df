/** A game in progress, and who sits at it. It keeps the secrets: a viewer is sent only what they may see. */
import { type Bot, createBot } from '../../engine/bots/bots.ts';
import { RefusedChange } from '../../engine/designing/change-fault.ts';
import { deal, type Game, RefusedMove, type WhyRefused } from '../../engine/game/game.ts';
import { entryFor } from '../../engine/game/log.ts';
import type { LogEntry } from '../../engine/game/log-types.ts';
import { type Menu, menuOf } from '../../engine/game/menu.ts';
import type { GameRecord, RecordStep } from '../../engine/game/record.ts';
import type { GameView, Viewer } from '../../engine/game/view-types.ts';
import { DEFAULT_MAX_TURNS } from '../../engine/playtest/playtest.ts';
import type { TableFacts } from '../../engine/rulebook/wording.ts';
import { compile } from '../../engine/setup/compile.ts';
import type { Move } from '../../scenario-schema/format/move.ts';
import type { ResolvedSettings } from '../../scenario-schema/format/settings.ts';
import { peopleAt, type Seat } from './seating.ts';
import { Timeline } from './timeline.ts';

/** What a game is dealt from, and the moves made so far. */
export type Opening = Omit<GameRecord, 'record' | 'engine'>;

/** The first move of an opening that its rules refuse. */
export interface Stop {
  readonly index: number;
  readonly of: number;
  readonly turn: number;
  readonly step: RecordStep;
  /** Absent for a change by hand. */
  readonly why?: WhyRefused;
}

export interface Manner {
  /** Whoever holds the device plays every seat, and bots wait. */
  readonly designing: boolean;
  readonly showHidden: boolean;
}

/** What the viewer needs to catch up. */
export interface TableNews {
  readonly facts: TableFacts & { readonly settings: ResolvedSettings; readonly ruleKeys: readonly string[] };
  readonly seats: readonly Seat[];
  readonly manner: Manner;
  readonly viewer: Viewer;
  readonly view: GameView;
  /** The seat for which the viewer may move now. */
  readonly actor: number | null;
  /** The actor's. */
  readonly legalMoves: readonly Move[];
  /** The actor's, or else the viewer's. */
  readonly menu: Menu | null;
  /** The person who must take the device. Until then, the viewer is the public. */
  readonly handOver: number | null;
  readonly botToMove: boolean;
  /** The position on show and the last one, in moves. */
  readonly at: number;
  readonly length: number;
  readonly canUndo: boolean;
  /** Present until the game goes another way from there. */
  readonly stop?: Stop;
  /** The log from position `from` on. */
  readonly from: number;
  readonly entries: readonly LogEntry[];
  /** The turn limit has stopped the game. */
  readonly stalled: boolean;
}

export class Table {
  private stop?: Stop;
  private readonly timeline: Timeline;
  private bots: (Bot | undefined)[] = [];
  private manner: Manner = { designing: false, showHidden: false };
  /** The person who last took the device. */
  private holder: number | null = null;
  private told = { viewer: 'public' as Viewer, entries: 0 };

  /** Plays the opening's moves as far as they are legal. Throws a `SetupError` when the board cannot be dealt. */
  constructor(
    private readonly opening: Opening,
    private seats: readonly Seat[],
  ) {
    const { scenario, players, with: expansions, options, seed, position, moves } = opening;
    const ruleset = compile(scenario, { players, with: expansions, options });
    this.timeline = new Timeline(deal(ruleset, seed, { position, scripted: true }));
    for (const [index, step] of moves.entries()) {
      try {
        this.timeline.extend((game) => game.take(step));
      } catch (error) {
        if (!(error instanceof RefusedMove || error instanceof RefusedChange)) throw error;
        const why = error instanceof RefusedMove ? error.why : undefined;
        this.stop = { index, of: moves.length, turn: this.turnNumber, step, why };
        break;
      }
    }
  }

  /** At the position on show. To alter it, use `change`. */
  get game(): Game {
    return this.timeline.game;
  }

  get viewer(): Viewer {
    if (this.manner.showHidden) return 'all';
    if (this.manner.designing) return this.game.decider ?? 'public';
    const people = peopleAt(this.seats);
    if (people.length === 1) return people[0];
    return this.handOver === null ? (this.holder ?? 'public') : 'public';
  }

  get actor(): number | null {
    const { decider } = this.game;
    if (this.manner.designing) return decider;
    return this.handOver === null ? this.awaitedPerson : null;
  }

  /** Goes on from the position on show. What `play` does must be in the game's record. Returns a refusal, if any. */
  change(play: (game: Game) => readonly LogEntry[]): WhyRefused | null {
    try {
      this.timeline.extend(play);
      this.stop = undefined;
      return null;
    } catch (error) {
      if (error instanceof RefusedMove) return error.why;
      throw error;
    }
  }

  /** Plays one bot's move, or the one answer that a lone person could give. False when there is none to play. */
  playBot(): boolean {
    const seat = this.game.decider;
    if (seat === null || !this.botToMove) return false;
    const { player } = this.seats[seat];
    if (player === 'person') return this.change((game) => game.play({ type: 'declineTrade' }, seat)) === null;
    const bot = this.bots[seat] ?? createBot(player, `${this.game.seed}/${seat}`);
    this.bots[seat] = bot;
    this.change((game) => game.playBot(bot));
    return true;
  }

  /**
   * Goes on until the log has something new to tell, and then while `goOn` says so: along the timeline up to its end,
   * or from there by bots' moves. True when it has come to the end of the timeline.
   */
  advance(goOn: () => boolean = () => false): boolean {
    const reviewing = !this.isAtEnd;
    const before = this.logLength;
    const forward = (): boolean => {
      if (!reviewing) return this.playBot();
      this.timeline.seek(this.timeline.at + 1);
      return !this.isAtEnd;
    };
    while (forward() && (this.isQuiet(before, this.logLength) || goOn()));
    return reviewing && this.isAtEnd;
  }

  /** Goes back until the log has lost something. */
  stepBack(): void {
    const { timeline } = this;
    let position = timeline.at;
    while (position > 0 && this.isQuiet(timeline.logLengthAt(position), this.logLength)) position--;
    this.seek(position);
  }

  seek(position: number): void {
    this.timeline.seek(position);
    if (this.logLength < this.told.entries) this.told.entries = 0;
  }

  /** Makes the position on show the last one. */
  playOn(): void {
    this.timeline.cut();
    this.stop = undefined;
    this.bots = [];
  }

  /** Takes back the last decision of a person, and all that followed it. */
  undo(): void {
    const position = this.lastDecision;
    if (position < 0) return;
    this.seek(position);
    this.playOn();
    if (this.canOnlyDecline) this.undo();
  }

  takeDevice(seat: number): void {
    if (seat === this.handOver) this.holder = seat;
  }

  putDown(): void {
    this.holder = null;
  }

  reseat(seats: readonly Seat[]): void {
    if (seats.some(({ player }, seat) => player !== this.seats[seat].player)) [this.bots, this.holder] = [[], null];
    this.seats = seats;
  }

  setManner(change: Partial<Manner>): void {
    this.manner = { ...this.manner, ...change };
  }

  /** The whole game, whichever position is on show. */
  record(): GameRecord {
    return { ...this.game.record(), moves: [...this.timeline.steps] };
  }

  /** Moves that the rules refused are kept, since the next change of the rules may allow them again. */
  toResume(): Opening {
    return this.stop ? this.opening : this.record();
  }

  news(): TableNews {
    // The device has left its holder's hands, so going back along the timeline must not show theirs.
    if (this.handOver !== null) this.putDown();
    // Listing comes first: a rule that fails in it ends the game.
    const listed = this.game.legalMoves();
    const { game, viewer, actor, timeline, logLength } = this;
    const { layoutIndex, options, settings, ruleKeys } = game.ruleset.figures;
    const served = actor ?? viewer;
    const from = viewer === this.told.viewer ? this.told.entries : 0;
    this.told = { viewer, entries: logLength };
    return {
      facts: { layoutIndex, options, settings, ruleKeys },
      seats: this.seats,
      manner: this.manner,
      viewer,
      view: game.view(viewer),
      actor,
      legalMoves: actor === null ? [] : listed,
      menu: typeof served === 'number' ? menuOf(game, served) : null,
      handOver: this.handOver,
      botToMove: this.botToMove,
      at: timeline.at,
      length: timeline.length,
      canUndo: this.lastDecision >= 0,
      stop: this.stop,
      from,
      entries: timeline.log.slice(from, logLength).map((entry) => entryFor(entry, viewer)),
      stalled: this.stalled,
    };
  }

  /** A seat's chance to build is not worth a step. */
  private isQuiet(from: number, to: number): boolean {
    return this.timeline.log.slice(from, to).every(({ type }) => type === 'phaseStarted');
  }

  private get turnNumber(): number {
    return this.game.inspect((table) => table.turnNumber);
  }

  private get isAtEnd(): boolean {
    return this.timeline.at === this.timeline.length;
  }

  /** The turn that the limit cuts off is not told. */
  private get logLength(): number {
    const { timeline } = this;
    const length = timeline.logLengthAt(timeline.at);
    return this.stalled ? timeline.log.findLastIndex(({ type }) => type === 'turnStarted') : length;
  }

  /** People stop when they like; bots alone need a limit. */
  private get stalled(): boolean {
    const overdue = !this.game.over && this.turnNumber > DEFAULT_MAX_TURNS;
    return overdue && this.isAtEnd && !this.manner.designing && peopleAt(this.seats).length === 0;
  }

  private get awaitedPerson(): number | null {
    const { decider } = this.game;
    const isPerson = decider !== null && this.seats[decider].player === 'person';
    return this.isAtEnd && isPerson && !this.canOnlyDecline ? decider : null;
  }

  /** A lone person is spared an offer that they cannot pay for. Among several, that would betray a hand. */
  private get canOnlyDecline(): boolean {
    const people = peopleAt(this.seats);
    if (this.manner.designing || people.length !== 1 || this.game.decider !== people[0]) return false;
    const moves = this.game.legalMoves();
    return moves.length === 1 && moves[0].type === 'declineTrade';
  }

  private get botToMove(): boolean {
    return this.isAtEnd && !this.game.over && !this.stalled && !this.manner.designing && this.awaitedPerson === null;
  }

  private get handOver(): number | null {
    const { designing, showHidden } = this.manner;
    if (designing || showHidden || peopleAt(this.seats).length < 2) return null;
    return this.awaitedPerson === this.holder ? null : this.awaitedPerson;
  }

  private get lastDecision(): number {
    const { steps, at } = this.timeline;
    if (this.manner.designing) return at - 1;
    return steps.findLastIndex(
      (step, index) => index < at && ('change' in step || this.seats[step.seat].player === 'person'),
    );
  }
}
