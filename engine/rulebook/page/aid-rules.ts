/** A scenario's own rules, cut to the room that a player aid has for them. */
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import type { StepName } from '../../../scenario-schema/language/triggers.ts';
import type { Translate } from '../../picture/terms.ts';
import type { Figures } from '../../setup/figures.ts';
import { bullets, type Maybe, paragraph } from '../blocks.ts';
import { isUnconditional, ruleAnchor } from '../changes.ts';
import type { Block, Passage, Reference, Rulebook } from '../document.ts';
import { isEnding } from '../rule-reach.ts';
import { allSections } from '../walk.ts';

/** In Latin letters. Every rule also costs the unused end of its last line. */
const ROOM = 3600;
const LINE_END = 40;
const WIDE_LETTER = /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu;

interface Entry {
  readonly rule: Rule;
  readonly link: Reference;
  readonly passage: Passage;
}

export interface OwnRules {
  readonly blocks: readonly Maybe<Block>[];
  /** A standard step, as these rules leave it. */
  over(passage: Passage, step: StepName): Passage;
}

function entriesOf(book: Rulebook, { scenario }: Figures): Entry[] {
  const sections = new Map(allSections(book.sections).map((part) => [part.anchor, part]));
  return (scenario.overlays ?? []).flatMap(({ id, rules = [] }) =>
    rules.flatMap((rule): Entry[] => {
      const home = sections.get(ruleAnchor(`${id}/${rule.id}`));
      if (!home) return [];
      const { anchor, title, lang, blocks } = home;
      const paragraphs = blocks.flatMap((block) => (block.kind === 'paragraph' ? block : []));
      // The book adds a last one to an action, which names its button.
      const said = 'action' in rule ? paragraphs.slice(0, -1) : paragraphs;
      const marks = [...new Set([home, ...said].flatMap((part) => part.marks ?? []))];
      const text = said.map((part) => part.text).join(' ');
      return [{ rule, link: { anchor, title, lang }, passage: { lead: title, text, marks, lang: said[0]?.lang } }];
    }),
  );
}

function sizeOf({ passage: { lead, text } }: Entry): number {
  return `${lead}${text}`.replace(WIDE_LETTER, 'mm').length + LINE_END;
}

/** What wins, what replaces a standard step and what a player can do come before the rest; set-up comes last. */
function urgency({ rule }: Entry): number {
  if (isEnding(rule) || 'replace' in rule || 'action' in rule || ('adjust' in rule && rule.adjust === 'points'))
    return 2;
  return 'when' in rule && rule.when === 'setUp' ? 0 : 1;
}

function fitting(entries: readonly Entry[]): Set<Entry> {
  let room = ROOM - entries.reduce((sum, { link }) => sum + link.title.length / 2, 0);
  const kept = new Set<Entry>();
  for (const entry of entries.toSorted((a, b) => urgency(b) - urgency(a))) {
    if (sizeOf(entry) > room) continue;
    room -= sizeOf(entry);
    kept.add(entry);
  }
  return kept;
}

/** A rule is given whole or only named: half of one would mislead. */
export function ownRules(book: Rulebook, figures: Figures, t: Translate): OwnRules {
  const entries = entriesOf(book, figures);
  const kept = fitting(entries);
  const named = entries.filter((entry) => !kept.has(entry)).map(({ link }) => link);
  return {
    blocks: [
      bullets(entries.filter((entry) => kept.has(entry)).map(({ passage }) => passage)),
      named.length > 0 && paragraph({ text: '', changes: [{ label: t('aid.more'), rules: named }] }),
    ],
    over: (passage: Passage, step: StepName): Passage => {
      const replacing = entries.filter(({ rule }) => 'replace' in rule && rule.replace === step);
      if (replacing.length === 0) return passage;
      const always = replacing.some(({ rule }) => isUnconditional(rule));
      const label = t(always ? 'aid.replacedBy' : 'aid.sometimesReplacedBy');
      const changes = [{ label, rules: replacing.map(({ link }) => link) }];
      return { ...passage, text: always ? '' : passage.text, changes };
    },
  };
}
