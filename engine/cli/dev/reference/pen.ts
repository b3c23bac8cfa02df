/** Writes the pieces of the reference in one language. Its English stands in the code, and `messages` translates it. */
import { fillText } from '../../../../scenario-schema/format/text.ts';
import { vocabularyIn } from '../../../../scenario-schema/language/translations.ts';
import type { Word } from '../../../../scenario-schema/language/types.ts';
import type { Language } from '../../../../scenario-schema/wording/languages.ts';
import { reworded, type Say, sayerOf } from '../../../../scenario-schema/wording/phrases.ts';
import { anchor, jsonBlock, table } from './markdown.ts';
import es from './messages/es.json' with { type: 'json' };
import ko from './messages/ko.json' with { type: 'json' };

/** The keys of a sample that hold words for players. */
const WORDED = ['text', 'prompt', 'announce'];

export class Pen {
  constructor(
    private readonly prose: Say,
    readonly help: Say,
  ) {}

  say(english: string, values: Readonly<Record<string, string>> = {}): string {
    return fillText(this.prose(english), (name) => values[name]);
  }

  /** A translated heading keeps the English anchor, so that a link is the same in every language. */
  section(english: string): string {
    const title = this.prose(english);
    return title === english ? `## ${title}` : `## ${title} <a id="${anchor(english)}"></a>`;
  }

  meaning({ label, help }: Word): string {
    return `**${this.help(label)}.** ${this.help(help)}`;
  }

  table(head: readonly string[], rows: readonly (readonly string[])[]): string {
    return table(head.map(this.prose), rows);
  }

  sample(members: object): string {
    return jsonBlock(reworded(members, WORDED, this.prose));
  }
}

export function penIn(language: Language): Pen {
  return new Pen(sayerOf({ en: {}, es, ko }[language]), sayerOf(vocabularyIn(language)));
}

export function referencePath(language: Language): string {
  return language === 'en' ? 'docs/language.md' : `docs/${language}/language.md`;
}
