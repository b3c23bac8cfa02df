import type { Command } from 'commander';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { labelHexes, labelPlace } from '../../../scenario-schema/geometry/labels.ts';
import { describeDeal } from '../../game/dealt.ts';
import type { GameView } from '../../game/view-types.ts';
import { playersSvg } from '../../print/players-svg.ts';
import { type TableFlags, withTableFlags } from '../arguments.ts';
import { refuseOverwriting, writeText } from '../files.ts';
import { columns, type Output } from '../output.ts';
import { describeLabel } from '../problem-lines.ts';
import { dealAsAsked, loadScenario, settingUp } from '../scenario-file.ts';

interface DealFlags extends TableFlags {
  readonly svg?: string;
}

function section(title: string, rows: readonly (readonly (string | number)[])[]): string[] {
  return rows.length === 0 ? [] : ['', title, ...columns(rows, '  ')];
}

function describeBoard({ board, numberPiles }: GameView): string[] {
  const labels = labelHexes(Object.keys(board.hexes));
  const where = (place: string): string => {
    const label = labelPlace(place, labels);
    return label ? describeLabel(label) : place;
  };
  const hexes = Object.entries(board.hexes).map(([name, { terrain = '', number = '', faceDown, numberFaceDown }]) => {
    const marks = {
      'face down': faceDown,
      'number face down': numberFaceDown,
      robber: board.robber === name,
      pirate: board.pirate === name,
    };
    const shown = Object.entries(marks).flatMap(([mark, holds]) => (holds ? mark : []));
    return [where(name), terrain, number, shown.join(', ')];
  });
  const harbors = Object.entries(board.harbors).map(([edge, harbor]) => [where(edge), harbor]);
  const tokens = Object.entries(board.tokens).map(([place, pile]) => [
    where(place),
    pile.map(({ kind, face }) => `${kind} (${face})`).join(', '),
  ]);
  const piles = Object.entries(numberPiles).map(([region, numbers]) => [region, numbers.join(', ')]);
  return [
    ...section('Hexes', hexes),
    ...section('Harbors', harbors),
    ...section('Tokens', tokens),
    ...section('Number piles, topmost first', piles),
  ];
}

export function addDeal(program: Command, output: Output): void {
  withTableFlags(program.command('deal <scenario>').description('deal a board, and show its hidden parts too'))
    .option('--svg <file>', 'also draw the board, as the players see it')
    .option('--json', 'print JSON')
    .action(async (name: string, flags: DealFlags) => {
      const file = await loadScenario(name);
      const { scenario } = file;
      await refuseOverwriting(file.path, flags.svg);
      const game = await settingUp(file, () => dealAsAsked(scenario, flags));
      const view = game.view('all');
      const title = `${textIn(scenario.title, 'en')}, ${view.seats.length} players`;
      if (flags.svg !== undefined) {
        await writeText(flags.svg, playersSvg(game, title));
      }
      output.result(flags, describeDeal(game), () => [
        `${title}, ${view.victoryPoints} points to win, seed ${flags.seed}`,
        ...describeBoard(view),
      ]);
    });
}
