/** All that a scenario's rules page can show: a rule book for each table that can play it, and the examples. */

import type { Expansion } from '../../scenario-schema/format/names.ts';
import { expansionsOf, playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { figuresOf } from '../setup/figures.ts';
import { unlessRefused } from '../setup/setup-error.ts';
import type { Edition, Handbook, WordedExample } from './document.ts';
import { wordExample } from './examples.ts';
import { writeRulebook } from './rulebook.ts';
import { type Share, sharing } from './sharing.ts';
import { wordStandardExamples } from './standard-examples/place.ts';
import type { Voice } from './wording.ts';

function expansionChoices(scenario: Scenario): Expansion[][] {
  const choices: Expansion[][] = [[]];
  for (const expansion of expansionsOf(scenario, 'optional')) {
    choices.push(...choices.map((other) => [...other, expansion]));
  }
  return choices;
}

/** Those of the scenario, then the standard ones. They are the same for every table. */
export function wordExamples(scenario: Scenario, voice: Voice, share: Share = sharing()): WordedExample[] {
  return [
    ...(scenario.examples ?? []).map((example) => wordExample(scenario, example, voice, share)),
    ...wordStandardExamples(scenario, voice, share),
  ];
}

/** A table that cannot be set up, as with an expansion that the engine lacks, gets no edition. */
export function writeHandbook(scenario: Scenario, voice: Voice): Handbook {
  const share = sharing();
  const editionFor = (players: number, expansions: Expansion[]): Edition[] => {
    const book = unlessRefused(() => writeRulebook(figuresOf(scenario, { players, with: expansions }), voice));
    return book ? [{ players, with: expansions, book: { ...book, sections: book.sections.map(share) } }] : [];
  };
  return {
    editions: playerCountsOf(scenario).flatMap((players) =>
      expansionChoices(scenario).flatMap((expansions) => editionFor(players, expansions)),
    ),
    examples: wordExamples(scenario, voice, share),
  };
}
