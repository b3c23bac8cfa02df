/** A game in progress, and who sits at it. It keeps the secrets: a viewer is sent only what they may see. */
import { type BotName, createBot } from '../../engine/bots/bots.ts';
import { deal, type Game } from '../../engine/game/game.ts';
import { entryFor } from '../../engine/game/log.ts';
import type { LogEntry } from '../../engine/game/log-types.ts';
import type { GameView, Viewer } from '../../engine/game/view-types.ts';
import { DEFAULT_MAX_TURNS } from '../../engine/playtest/playtest.ts';
import type { TableFacts } from '../../engine/rulebook/wording.ts';
import { compile } from '../../engine/setup/compile.ts';
import type { Expansion } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { ResolvedSettings } from '../../scenario-schema/format/settings.ts';

export interface Seating {
  readonly seed: string;
  /** The optional expansions in play. */
  readonly with: readonly Expansion[];
  /** Who plays each seat. */
  readonly seats: readonly BotName[];
}

/** What a viewer needs to catch up. */
export interface TableNews {
  readonly facts: TableFacts & { readonly settings: ResolvedSettings; readonly ruleKeys: readonly string[] };
  readonly view: GameView;
  /** The log from position `from` on. */
  readonly from: number;
  readonly entries: readonly LogEntry[];
  /** The turn limit has stopped the game. */
  readonly stalled: boolean;
}

export class Table {
  private readonly game: Game;
  private readonly bots: readonly ReturnType<typeof createBot>[];
  private readonly log: LogEntry[] = [];
  private told = 0;
  private stalled = false;

  /** Throws a `SetupError` when the board cannot be dealt. */
  constructor(
    scenario: Scenario,
    { seed, seats, with: expansions }: Seating,
    private viewer: Viewer,
  ) {
    this.game = deal(compile(scenario, { players: seats.length, with: expansions }), seed);
    this.bots = seats.map((name, seat) => createBot(name, `${seed}/${seat}`));
  }

  /** Plays one bot's move. False when there is none to play. */
  playBot(): boolean {
    const seat = this.game.decider;
    if (seat === null || this.game.over || this.stalled) return false;
    for (const entry of this.game.playBot(this.bots[seat])) {
      this.stalled ||= entry.type === 'turnStarted' && entry.turnNumber > DEFAULT_MAX_TURNS;
      if (!this.stalled) this.log.push(entry);
    }
    return true;
  }

  /** Plays until there is something new in the log, other than a seat's chance to build. */
  step(): void {
    const before = this.log.length;
    const isQuiet = (): boolean => this.log.slice(before).every(({ type }) => type === 'phaseStarted');
    while (isQuiet() && this.playBot());
  }

  /** The next news then retells the whole log, as this viewer knows it. */
  showTo(viewer: Viewer): void {
    this.viewer = viewer;
    this.told = 0;
  }

  news(): TableNews {
    const { game, viewer, told: from, stalled } = this;
    const { layoutIndex, options, settings, ruleKeys } = game.ruleset.figures;
    this.told = this.log.length;
    const entries = this.log.slice(from).map((entry) => entryFor(entry, viewer));
    return {
      facts: { layoutIndex, options, settings, ruleKeys },
      view: game.view(viewer),
      from,
      entries,
      stalled,
    };
  }
}
