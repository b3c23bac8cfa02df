import type { KnownNames, ListedType } from '../../scenario-schema/check/known-names.ts';
import type { ValueType } from '../../scenario-schema/language/types.ts';

/** The integers that a scenario's quoted names stand for, and back. */
export class Names {
  /** Names that no list declares, such as the options of a choice, numbered as they are met. */
  private readonly words: string[] = [];

  constructor(readonly lists: KnownNames['lists']) {}

  private listFor(type: ValueType): readonly string[] {
    return Object.hasOwn(this.lists, type) ? this.lists[type as ListedType] : this.words;
  }

  /** -1 for a name that its list lacks. */
  idOf(type: ValueType, name: string): number {
    const list = this.listFor(type);
    if (list === this.words && !list.includes(name)) this.words.push(name);
    return list.indexOf(name);
  }

  nameOf(type: ValueType, id: number): string {
    return this.listFor(type)[id];
  }
}
