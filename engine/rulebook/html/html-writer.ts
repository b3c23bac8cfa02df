/** The parts of a rule book as HTML. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { sceneOf } from '../../picture/scene.ts';
import type { Translate } from '../../picture/terms.ts';
import type { Block, Cell, ExampleScene, Passage, Reference, Rulebook, Section, WordedExample } from '../document.ts';
import { anchorsIn } from '../page/anchors.ts';
import { figureArt } from '../page/figure-art.ts';
import { type Flag, flagsOf, flagsOfCells, flagsOfNote, flagsOfSection, KEY_ANCHOR } from '../page/flags.ts';
import type { PageWords } from '../page/words.ts';
import { type Content, type Html, tag } from './html.ts';
import { Sprites } from './sprites.ts';

interface Reading {
  readonly scenario: Scenario;
  readonly examples: readonly WordedExample[];
  readonly words: PageWords;
}

/** A board that would have hexes under about 45 pixels wide scrolls sideways instead. */
const LEAST_PIXELS_PER_UNIT = 0.26;
/** A word that could make a table wider than a phone. */
const LONG_WORD = /\S{12}/;

export class HtmlWriter {
  readonly sprites = new Sprites();
  private readonly anchors: ReadonlySet<string>;
  /** With the table's trade rates, for the signs of harbors. */
  private readonly scenario: Scenario;

  constructor(
    private readonly book: Rulebook,
    private readonly reading: Reading,
    private readonly t: Translate,
  ) {
    this.anchors = new Set(anchorsIn(book.sections));
    this.scenario = { ...reading.scenario, settings: { tradeRates: book.tradeRates } };
  }

  flags(flags: readonly Flag[]): Content {
    const { words } = this.reading;
    return flags.map((flag) => [' ', tag('a', { class: 'flag', href: `#${KEY_ANCHOR}` }, words.flags[flag].label)]);
  }

  /** What stands in another book is only named. */
  private link({ anchor, title, book, lang }: Reference): Html {
    return book === undefined && this.anchors.has(anchor)
      ? tag('a', { href: `#${anchor}`, lang }, title)
      : tag('i', { lang }, title);
  }

  passage(passage: Passage, box = 'div', look?: string, flags: readonly Flag[] = flagsOf(passage)): Html {
    const { anchor, lead, text, lang, leadLang, replaced, changes = [], notes = [] } = passage;
    const opening = lead && [tag('b', { lang: leadLang }, /\p{P}$/u.test(lead) ? lead : `${lead}.`), ' '];
    const said = lang || replaced ? tag(replaced ? 's' : 'span', { lang }, text) : text;
    return tag(
      box,
      { id: anchor, class: look },
      (lead || text || flags.length > 0) && tag('p', {}, opening, said, this.flags(flags)),
      changes.map(({ label, rules }) =>
        tag(
          'p',
          { class: 'note' },
          label,
          rules.map((rule, index) => [index > 0 ? ', ' : ' ', this.link(rule)]),
        ),
      ),
      notes.map((note) => this.passage(note, 'div', 'note', flagsOfNote(note))),
    );
  }

  private cell({ text, lang, figure }: Cell): Content {
    const drawings = figure && figureArt(figure, this.scenario).map((art) => this.sprites.miniature(art));
    const box = figure && 'hand' in figure ? 'div' : 'span';
    return [
      drawings && tag(box, {}, drawings),
      tag('span', { lang, class: LONG_WORD.test(text) ? 'long' : undefined }, text),
    ];
  }

  /** A step is drawn when it looks unlike the one before. */
  private example({ title, lang, scenes, focus, table, failure }: WordedExample): Html {
    const lookOf = (scene?: ExampleScene): string =>
      JSON.stringify([scene?.board, scene?.placeCounters, scene?.highlights, scene?.crossed]);
    const steps = scenes.flatMap((scene, index) => {
      const { note, lines, board, placeCounters, highlights, crossed } = scene;
      const said = lines.map(({ text, heading }) => (heading ? `${text}:` : text)).join(' ');
      const options = { placeCounters, highlights, crossed, focus, showLabels: true, tradeRates: this.book.tradeRates };
      const parts = [
        note && tag('p', { lang: scene.lang }, note),
        said && tag('p', { class: 'soft' }, said),
        lookOf(scene) !== lookOf(scenes[index - 1]) &&
          this.sprites.scene(
            sceneOf(board, this.scenario, options),
            this.t('exampleBoard', { title, step: index + 1 }),
          ),
      ];
      return parts.some(Boolean) ? [tag('li', {}, parts)] : [];
    });
    return tag(
      'details',
      { class: 'example' },
      tag('summary', {}, this.t('example', { title }), lang && ` (${this.reading.words.flags.untranslated.label})`),
      failure && tag('p', {}, failure),
      tag('ol', {}, steps),
      table && tag('p', { class: 'soft' }, table),
    );
  }

  private block(block: Block): Content {
    switch (block.kind) {
      case 'paragraph':
        return this.passage(block);
      case 'notice':
        return this.passage({ ...block, lead: block.title }, 'div', 'notice');
      case 'list': {
        const list = tag(
          block.ordered ? 'ol' : 'ul',
          {},
          block.items.map((item) => this.passage(item, 'li')),
        );
        return block.folded === undefined ? list : tag('details', {}, tag('summary', {}, block.folded), list);
      }
      case 'table': {
        const head = block.head.map((label) => tag('th', { scope: 'col' }, label));
        const rows = block.rows.map(([first, ...rest]) =>
          tag(
            'tr',
            {},
            tag('th', { scope: 'row' }, this.cell(first)),
            rest.map((cell) => tag('td', {}, this.cell(cell))),
          ),
        );
        return tag('table', {}, tag('thead', {}, tag('tr', {}, head)), tag('tbody', {}, rows));
      }
      case 'tally': {
        const items = block.items.map(({ count, ...cell }) => {
          const isNumber = cell.figure && 'number' in cell.figure;
          return tag('li', {}, tag('b', {}, `${count} × `), isNumber ? cell.text : this.cell(cell));
        });
        return [tag('p', { class: 'soft' }, block.title), tag('ul', { class: 'tally' }, items)];
      }
      case 'board': {
        const scene = sceneOf(block.view, this.scenario, { showLabels: true, tradeRates: this.book.tradeRates });
        const style = `min-width:${Math.round(scene.box.width * LEAST_PIXELS_PER_UNIT)}px`;
        return tag('div', { class: 'board', tabindex: '0' }, this.sprites.scene(scene, block.label, style));
      }
      case 'example':
        return this.example(this.reading.examples[block.index]);
    }
  }

  section(section: Section, level: number): Html {
    return tag(
      'section',
      { id: section.anchor },
      '\n',
      tag(
        `h${Math.min(level, 6)}`,
        {},
        tag('span', { lang: section.lang }, section.title),
        this.flags(flagsOfSection(section)),
      ),
      section.blocks.map((block) => [this.block(block), this.flags(flagsOfCells(block))]),
      section.sections.map((inner) => this.section(inner, level + 1)),
    );
  }
}
