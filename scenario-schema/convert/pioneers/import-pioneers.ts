import { FORMAT_VERSION } from '../../format/limits.ts';
import type { Overlay } from '../../format/overlay.ts';
import type { Scenario } from '../../format/scenario.ts';
import type { Problem } from '../../problems/finding.ts';
import { SourceText } from '../../read/source-text.ts';
import { idFrom } from '../../write/ids.ts';
import { fileText } from '../../write/json-print.ts';
import type { PioneersGame } from './game.ts';
import { importBoard } from './import-board.ts';
import { withIslandBonus, withStartingLimits } from './import-rules.ts';
import { importPlayers, importSettings, needsSeafarers } from './import-settings.ts';
import { Notes } from './notes.ts';
import { readGame } from './read-game.ts';

export interface Conversion {
  /** The converted file. Absent when a problem is an error. */
  readonly text?: string;
  /** The warnings list what could not be carried over. Places are those of the file that was read. */
  readonly problems: Problem[];
}

/** Comments are kept too, since they often name the author and the license. */
function notesOf({ description, comments }: PioneersGame): string | undefined {
  const texts = [description, comments].map((lines) => lines.join('\n').trim());
  return texts.filter(Boolean).join('\n\n') || undefined;
}

function scenarioOf(game: PioneersGame, library: readonly Overlay[], notes: Notes): Scenario {
  const players = importPlayers(game, notes);
  const plain: Scenario = {
    format: FORMAT_VERSION,
    id: idFrom(game.title, [], 'pioneers-map'),
    title: game.title,
    notes: notesOf(game),
    expansions: needsSeafarers(game) ? { seafarers: 'required' } : undefined,
    settings: importSettings(game, players, notes),
    // Holds the key's place in the file.
    options: undefined,
    layouts: [{ players: [players], ...importBoard(game, notes) }],
  };
  return withStartingLimits(withIslandBonus(plain, game, library, notes), game, library);
}

/** Turns the text of a Pioneers `.game` file into that of a scenario. `library` is the bundled overlays. */
export function importPioneers(text: string, library: readonly Overlay[]): Conversion {
  const notes = new Notes(new SourceText(text));
  const game = readGame(notes);
  const converted = game && fileText(scenarioOf(game, library, notes));
  return { text: converted, problems: notes.problems() };
}
