import type { Expr } from '../language/checked.ts';

interface Link {
  readonly name: string;
  /** `undefined` stands for a name whose own definition was at fault. */
  readonly meaning: Expr | undefined;
  readonly outer?: Link;
}

/** Names and their meanings, innermost first. It is a chain, so that adding a name copies nothing. */
export class Bindings {
  constructor(private readonly innermost?: Link) {}

  with(name: string, meaning: Expr | undefined): Bindings {
    return new Bindings({ name, meaning, outer: this.innermost });
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  get(name: string): Expr | undefined {
    return this.find(name)?.meaning;
  }

  *keys(): Iterable<string> {
    for (let link = this.innermost; link; link = link.outer) yield link.name;
  }

  private find(name: string): Link | undefined {
    let link = this.innermost;
    while (link && link.name !== name) link = link.outer;
    return link;
  }
}
