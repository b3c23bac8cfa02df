/** Sets a scenario's rulings and marks beside what they concern. */
import type { RulingInPlay } from '../setup/rulings.ts';
import { bullets, type Maybe, present, section } from './blocks.ts';
import { ruleAnchor } from './changes.ts';
import type { BookContext } from './context.ts';
import type { Block, Passage, Section } from './document.ts';
import { allSections } from './walk.ts';

const OWN_SECTION = 'rulings';

function homeOf({ rule, token, topic }: RulingInPlay, anchors: ReadonlySet<string>): string {
  const wanted = present([rule && ruleAnchor(rule), token && `token.${token}`, topic === 'setUp' ? 'set-up' : topic]);
  return wanted.find((anchor) => anchors.has(anchor)) ?? OWN_SECTION;
}

function rulingPassage({ key, overlay: id, mark, title, text }: RulingInPlay, book: BookContext): Maybe<Passage> {
  const { w, figures } = book;
  const overlay = figures.scenario.overlays?.find((each) => each.id === id);
  const say = (said: typeof text): string => (overlay ? w.filled(said, overlay) : w.text(said));
  return (
    say(text) !== '' && {
      anchor: `ruling.${key.replace('/', '.')}`,
      ...(title !== undefined && { lead: say(title) }),
      text: say(text),
      marks: [mark],
      ...book.foreign(text, title),
    }
  );
}

/** A ruling without a text only marks its section, and an assumed count also marks its table. Those with no place of their own get a last section. */
export function withRulings(chapters: readonly Section[], book: BookContext): Section[] {
  const anchors = new Set(allSections(chapters).map(({ anchor }) => anchor));
  const rulings = book.figures.rulings.map((ruling) => ({
    home: homeOf(ruling, anchors),
    mark: ruling.mark,
    passage: rulingPassage(ruling, book),
  }));
  const at = (anchor: string): typeof rulings => rulings.filter(({ home }) => home === anchor);
  const fill = (part: Section): Section => {
    const own = at(part.anchor);
    const counts = part.anchor.startsWith('token.');
    const marks = own.filter(({ mark, passage }) => !passage || (counts && mark === 'assumed')).map(({ mark }) => mark);
    const isFolded = (block: Block): boolean => block.kind === 'list' && block.folded !== undefined;
    return {
      ...part,
      ...(marks.length > 0 && { marks: [...new Set([...(part.marks ?? []), ...marks])] }),
      blocks: present([
        ...part.blocks.filter((block) => !isFolded(block)),
        bullets(own.map(({ passage }) => passage)),
        ...part.blocks.filter(isFolded),
      ]),
      sections: part.sections.map(fill),
    };
  };
  const rest = bullets(at(OWN_SECTION).map(({ passage }) => passage));
  return present([...chapters.map(fill), section(OWN_SECTION, book.t('rulings.title'), [rest])]);
}
