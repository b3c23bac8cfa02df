/** All that is printed for one table and seed, as plain data. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { EngineCatalogs } from '../messages.ts';
import type { InkBoard } from '../picture/ink/ink-scene.ts';
import { present, section } from '../rulebook/blocks.ts';
import { BookContext } from '../rulebook/context.ts';
import type { Block, Passage, Rulebook, Section } from '../rulebook/document.ts';
import type { PlayerAid } from '../rulebook/page/aid.ts';
import { writeTableRules } from '../rulebook/page/rules-page.ts';
import { type PageWords, pageWords } from '../rulebook/page/words.ts';
import { partsInAll } from '../rulebook/sections/parts.ts';
import { translatorOf, voiceOf } from '../rulebook/voice.ts';
import { allSections, passagesIn } from '../rulebook/walk.ts';
import { figuresOf, type Setup } from '../setup/figures.ts';
import { type CutOuts, cutOutsOf } from './cut-outs.ts';
import { dealToPrint, dealtBoardOf } from './dealt-board.ts';
import { type Listing, openListings, secretListings } from './listings.ts';

export interface SetUpSheet {
  readonly board: InkBoard;
  /** Absent where it would give away what is hidden. */
  readonly seed?: string;
  readonly listings: readonly Listing[];
  /** The whole count, then the share of each face-down pile. */
  readonly parts: readonly Section[];
  /** What is left to do once the board lies as it is drawn. */
  readonly steps: readonly Passage[];
}

export interface OrganizersKey {
  readonly board: InkBoard;
  readonly seed: string;
  readonly listings: readonly Listing[];
}

export interface Kit {
  /** The players and the expansions, in words. */
  readonly table: string;
  /** Every seed gives these hexes, numbers and harbors. */
  readonly isFixed: boolean;
  readonly setUp: SetUpSheet;
  readonly book: Rulebook;
  readonly aid?: PlayerAid;
  readonly words: PageWords;
  readonly cutOuts: CutOuts;
  /** The only part that knows what is hidden. */
  readonly key?: OrganizersKey;
}

/** Paper cannot fold a list away, or step through an example. */
function onPaper(block: Block): Block[] {
  if (block.kind === 'example' || (block.kind === 'list' && block.spoiler)) return [];
  return [block.kind === 'list' ? { ...block, folded: undefined } : block];
}

function sectionsOnPaper(sections: readonly Section[]): Section[] {
  return present(
    sections.map(({ anchor, blocks, sections: inner, ...heading }) =>
      section(anchor, heading, blocks.flatMap(onPaper), sectionsOnPaper(inner)),
    ),
  );
}

const AFTER_THE_BOARD = /^set-up\.(token\.|robber$|pirate$|barbarians$|own$|player-)/;

/** A sheet cannot lead to another page, so the scenario's own set-up rules stand on it in their words. */
function stepOnPaper(step: Passage, sections: readonly Section[]): Passage[] {
  // Its notes list the places that the sheet's board shows.
  if (step.anchor?.startsWith('set-up.token.')) return [{ ...step, notes: undefined }];
  if (step.anchor !== 'set-up.own') return [step];
  const linked = (step.changes ?? []).flatMap(({ rules }) => rules);
  return linked.map(({ anchor, title, lang }) => {
    const [statement = { text: '' }] = sections.filter((part) => part.anchor === anchor).flatMap(passagesIn);
    return { ...statement, anchor, lead: title, leadLang: lang, notes: undefined, changes: undefined };
  });
}

/** Throws a `SetupError`. */
export function writeKit(scenario: Scenario, setup: Setup, seed: string, catalogs: EngineCatalogs): Kit {
  const figures = figuresOf(scenario, setup);
  const context = new BookContext(figures, voiceOf(catalogs, scenario));
  const { board, isFixed, secrets } = dealtBoardOf(dealToPrint(figures, seed));
  const { book, aid } = writeTableRules(scenario, setup, catalogs);
  const isDrawn = ({ anchor }: Passage): boolean =>
    (['robber', 'pirate'] as const).some((bandit) => anchor === `set-up.${bandit}` && board.view[bandit] !== null);
  const sections = allSections(book.sections);
  const steps = sections
    .flatMap(passagesIn)
    .filter((step) => AFTER_THE_BOARD.test(step.anchor ?? '') && !isDrawn(step))
    .flatMap((step) => stepOnPaper(step, sections));
  return {
    table: aid?.table ?? '',
    isFixed,
    setUp: {
      board,
      ...(!secrets && { seed }),
      listings: openListings(board.view, context.w),
      parts: partsInAll(context),
      steps,
    },
    book: { ...book, sections: sectionsOnPaper(book.sections) },
    aid,
    words: pageWords(translatorOf(catalogs.page, catalogs.language)),
    cutOuts: cutOutsOf(context, board.view),
    ...(secrets && { key: { board: secrets.board, seed, listings: secretListings(secrets, context.w) } }),
  };
}
