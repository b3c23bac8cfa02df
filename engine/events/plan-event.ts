/** Every table of an event, dealt and worded, as plain data. */
import { type Fixture, fixturesOf } from '../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import type { BoxCatalog } from '../analysis/boxes/box.ts';
import { type ChangeCatalogs, Teller } from '../analysis/changes/teller.ts';
import { Version } from '../analysis/changes/version.ts';
import { plainSeed } from '../board/random.ts';
import type { InkBoard } from '../picture/ink/ink-scene.ts';
import { dealtBoardOf } from '../print/dealt-board.ts';
import type { OrganizersKey } from '../print/kit.ts';
import { type Listing, openListings, secretListings } from '../print/listings.ts';
import { voiceOf } from '../rulebook/voice.ts';
import { Wording } from '../rulebook/wording.ts';
import { SetupError } from '../setup/setup-error.ts';
import { rulesOnCard } from './card-rules.ts';
import { dealFixture } from './deal-fixture.ts';
import { boxesOfTable, type TableBoxes } from './event-boxes.ts';

/** All that the players of a table may see. */
export interface TableCard {
  readonly board: InkBoard;
  readonly listings: readonly Listing[];
  readonly target: number;
  /** What the table sets over its scenario, besides the target. */
  readonly options: readonly { readonly label: string; readonly value: string }[];
  /** The scenario's own rules, where they are few. */
  readonly rules: readonly string[];
  /** Absent where it would give away what is hidden, at this table or at another. */
  readonly seed?: string;
}

export interface DealtTable extends TableBoxes {
  readonly card: TableCard;
  /** Every seed gives these hexes, numbers and harbors. */
  readonly isFixed: boolean;
  /** Present when the deal hides something. */
  readonly key?: OrganizersKey;
}

/** Tables that are alike share one object. */
export type PlannedTable = DealtTable | { readonly faults: readonly Finding[] };

/** By round, then by table. */
export type EventPlan = readonly (readonly PlannedTable[])[];

function dealTable(pack: Pack, fixture: Fixture, teller: Teller, boxes: BoxCatalog): PlannedTable {
  try {
    const game = dealFixture(pack, fixture);
    const { figures } = game.ruleset;
    const version = new Version(figures.scenario, teller);
    const w = new Wording(voiceOf(teller.catalogs, figures.scenario), figures.scenario, figures);
    const { board, isFixed, secrets } = dealtBoardOf(game);
    const options = Object.entries(fixture.options)
      .filter(([key]) => key !== 'victoryPoints')
      .map(([key, value]) => ({
        label: version.labelOf(key),
        value: version.valueOf(key, figures.options[key] ?? value),
      }));
    return {
      card: {
        board,
        listings: openListings(board.view, w),
        target: figures.settings.victoryPoints,
        options,
        rules: rulesOnCard(figures, teller.catalogs),
      },
      isFixed,
      key: secrets && { board: secrets.board, seed: fixture.seed, listings: secretListings(secrets, w) },
      ...boxesOfTable(figures, boxes),
    };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { faults: error.findings };
  }
}

export function planEvent(pack: Pack, catalogs: ChangeCatalogs, boxes: BoxCatalog): EventPlan {
  const teller = new Teller(catalogs);
  const rounds = pack.rounds.map(fixturesOf);
  const distinct = new Map(rounds.flat().map((fixture) => [JSON.stringify(fixture), fixture]));
  const dealt = [...distinct].map(([id, fixture]) => ({ id, fixture, table: dealTable(pack, fixture, teller, boxes) }));
  // A table that cannot be dealt yet may hide something once it is mended.
  const secret = new Set(
    dealt.filter(({ table }) => 'faults' in table || table.key).map(({ fixture }) => plainSeed(fixture.seed)),
  );
  const planned = new Map(
    dealt.map(({ id, fixture: { seed }, table }): [string, PlannedTable] => {
      const isOpen = 'card' in table && !pack.secretSeeds && !secret.has(plainSeed(seed));
      return [id, isOpen ? { ...table, card: { ...table.card, seed } } : table];
    }),
  );
  return rounds.map((fixtures) => fixtures.map((fixture) => planned.get(JSON.stringify(fixture)) as PlannedTable));
}
