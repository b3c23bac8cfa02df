/** Puts the standard examples beside the rules that they show. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Figures } from '../../setup/figures.ts';
import type { Block, Edition, Handbook, Section, WordedExample } from '../document.ts';
import { wordExample } from '../examples.ts';
import { type Share, sharing } from '../sharing.ts';
import type { StandardBookId } from '../standard/ids.ts';
import { allSections } from '../walk.ts';
import type { Voice } from '../wording.ts';
import { STANDARD_EXAMPLES, type StandardExample, standardExamplesFor } from './shelf.ts';
import { trialAt } from './trial.ts';

/** A table's page has one section for whatever follows a turn there. */
const STAND_INS: Readonly<Record<string, string>> = { 'paired-players': 'between-turns' };

function placed(
  sections: readonly Section[],
  examples: readonly StandardExample[],
  firstIndex: number,
  isShown: (standard: StandardExample) => boolean,
): Section[] {
  const anchors = new Set(allSections(sections).map(({ anchor }) => anchor));
  const homes = examples.map(({ example: { rule = '' } }) => (anchors.has(rule) ? rule : STAND_INS[rule]));
  const blocksAt = (anchor: string): Block[] =>
    examples.flatMap((standard, at) =>
      homes[at] === anchor && isShown(standard) ? { kind: 'example' as const, index: firstIndex + at } : [],
    );
  const fill = (part: Section): Section => ({
    ...part,
    blocks: [...part.blocks, ...blocksAt(part.anchor)],
    sections: part.sections.map(fill),
  });
  return sections.map(fill);
}

function worded(examples: readonly StandardExample[], voice: Voice, share: Share): WordedExample[] {
  return examples.map(({ scenario, example }) => wordExample(scenario, example, voice, share, 'standard'));
}

/** One is left out where the table's rules change what it shows. */
export function withStandardExamples(sections: readonly Section[], figures: Figures): Section[] {
  const { scenario } = figures;
  return placed(sections, standardExamplesFor(scenario), scenario.examples?.length ?? 0, trialAt(figures));
}

/** They follow the scenario's own in its handbook. */
export function wordStandardExamples(scenario: Scenario, voice: Voice, share: Share): WordedExample[] {
  return worded(standardExamplesFor(scenario), voice, share);
}

/** A standard book shows the examples of its own box. */
export function withExamplesOfBook({ book, ...table }: Edition, id: StandardBookId, voice: Voice): Handbook {
  const examples = STANDARD_EXAMPLES.filter(({ box, example: { players = 0 } }) =>
    players > 4 ? id === 'five-six-players' : id === box,
  );
  return {
    editions: [{ ...table, book: { ...book, sections: placed(book.sections, examples, 0, () => true) } }],
    examples: worded(examples, voice, sharing()),
  };
}
