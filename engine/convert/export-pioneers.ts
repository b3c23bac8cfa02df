import { hasCoastOnFrame, type PioneersGame } from '../../scenario-schema/convert/pioneers/game.ts';
import { cellsOf, GRID_SIZE, sizeOf } from '../../scenario-schema/convert/pioneers/grid.ts';
import { writeGame } from '../../scenario-schema/convert/pioneers/write-game.ts';
import type { Seed } from '../../scenario-schema/format/example.ts';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { describeDeal } from '../game/dealt.ts';
import { deal } from '../game/game.ts';
import { throwIfStopped } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';
import type { Figures, Setup } from '../setup/figures.ts';
import { SetupError } from '../setup/setup-error.ts';
import { inLayout, loss } from './loss.ts';
import { withHarbors } from './pioneers-harbors.ts';
import { exportLand } from './pioneers-land.ts';
import { exportRules } from './pioneers-rules.ts';
import { exportSettings } from './pioneers-settings.ts';

export interface ExportChoices extends Setup {
  /** Deals the board that is written. */
  readonly seed?: Seed;
  /** Of the title and the description. */
  readonly language?: string;
}

export interface Exported {
  readonly text: string;
  /** What the file does not hold, as warnings at places of the scenario. */
  readonly losses: Finding[];
}

function textsOf(scenario: Scenario, language: string): Pick<PioneersGame, 'title' | 'description' | 'comments'> {
  const { id, title, summary, notes, authors = [], license = '' } = scenario;
  const description = [summary, notes].map((text) => textIn(text, language)).filter(Boolean);
  return {
    title:
      textIn(title, language)
        .replace(/\p{Cc}/gu, ' ')
        .trim() || id,
    description: description.length > 0 ? [description.join('\n\n')] : [],
    comments: [authors.join(', '), license].filter(Boolean),
  };
}

function lostBeyondTheTable(figures: Figures): Finding[] {
  const { scenario, players, layout } = figures;
  const { title, summary, notes, expansions = {}, rulings = [], examples = [] } = scenario;
  const isTranslated = [title, summary, notes].some((text) => typeof text === 'object' && Object.keys(text).length > 1);
  const hasPieces = layout.pieces?.slice(0, players).some((seat) => Object.keys(seat).length > 0);
  return [
    playerCountsOf(scenario).length > 1 && loss('lostPlayerCounts', inLayout(figures, 'players'), { players }),
    expansions['cities-and-knights'] && loss('lostKnights', ['expansions', 'cities-and-knights']),
    hasPieces && loss('lostPieces', inLayout(figures, 'pieces')),
    rulings.length + examples.length > 0 && loss('lostExamples', [examples.length > 0 ? 'examples' : 'rulings']),
    isTranslated && loss('lostTranslations', ['title']),
  ].filter((each) => typeof each === 'object');
}

/** Pioneers has no Cities & Knights, so the base game's cards and figures take its place. */
function withoutKnights(scenario: Scenario, setup: Setup): [Scenario, Setup] {
  const { 'cities-and-knights': knights, ...expansions } = scenario.expansions ?? {};
  const asked = setup.with?.filter((expansion) => expansion !== 'cities-and-knights' || !knights);
  return [
    { ...scenario, expansions },
    { ...setup, with: asked },
  ];
}

/** Writes one table of a scenario as a Pioneers `.game` file. `library` is the bundled overlays. Throws a `SetupError`. */
export function exportPioneers(scenario: Scenario, library: readonly Overlay[], choices: ExportChoices = {}): Exported {
  const { seed = 0, language = 'en', ...setup } = choices;
  const ruleset = compile(...withoutKnights(scenario, setup));
  const figures = { ...ruleset.figures, scenario };
  const game = deal(ruleset, seed);
  game.inspect(throwIfStopped);
  const dealt = describeDeal(game);

  const losses = lostBeyondTheTable(figures);
  const land = exportLand(ruleset, dealt, losses);
  const cells = withHarbors(land, ruleset, dealt, losses);
  const at = inLayout(figures, 'hexes');
  const size = sizeOf(cellsOf([...cells.keys()]));
  if (size.columns > GRID_SIZE || size.rows > GRID_SIZE) {
    throw new SetupError([{ code: 'tooLargeForPioneers', path: at, values: { ...size, limit: GRID_SIZE } }]);
  }
  if (land.chits.length === 0) throw new SetupError([{ code: 'nothingProduced', path: at }]);
  const { flags, figures: numbers } = exportSettings(figures, land.shuffles, losses);
  if (numbers['num-ships'] && hasCoastOnFrame({ cells })) losses.push(loss('lostFrame', at));
  const { islandBonus, closedCorners } = exportRules(ruleset, dealt, cells, library, losses);
  const pirate = dealt.pirate !== null && cells.get(dealt.pirate)?.terrain === 'sea' ? dealt.pirate : undefined;
  if (dealt.pirate !== null && !pirate) losses.push(loss('lostPirateStart', inLayout(figures, 'pirate')));
  const text = writeGame({
    ...textsOf(scenario, language),
    flags,
    figures: numbers,
    lists: { chits: land.chits, 'island-discovery-bonus': islandBonus },
    cells,
    pirate,
    closedCorners,
  });
  return { text, losses };
}
