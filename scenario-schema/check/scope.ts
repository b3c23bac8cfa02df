import type { Expr } from '../language/checked.ts';
import type { ValueType, Variables } from '../language/types.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { Bindings } from './bindings.ts';
import type { KnownNames, ListedType } from './known-names.ts';

/** What a field holds: an expression of one of some types, or one bare name. */
export interface Holding {
  /** Any type will do when none is listed. */
  readonly expected?: readonly ValueType[];
  readonly nameOf?: ListedType;
}

/** Hears the scope of each field and effect that the checker comes to, which is how editors learn it. */
export type Watcher = (path: Path, scope: Scope, holding?: Holding) => void;

/** What all the scopes of one rule share. */
interface Tally {
  slots: number;
  /** The adjustable quantities that the rule reads. */
  readonly reads: Set<string>;
}

/** The names that an expression can read at one point of a file. Binding a name gives a new scope. */
export class Scope {
  private constructor(
    readonly known: KnownNames,
    readonly findings: Finding[],
    /** Only what is known before the deal may be read. */
    readonly constant: boolean,
    readonly bindings: Bindings,
    readonly tally: Tally,
    readonly watch?: Watcher,
  ) {}

  static root(known: KnownNames, findings: Finding[], watch?: Watcher): Scope {
    return new Scope(known, findings, true, new Bindings(), { slots: 0, reads: new Set() }, watch);
  }

  /** Starts a rule, whose trigger hands it these variables. */
  forRule(variables: Variables): Scope {
    let scope = new Scope(this.known, this.findings, false, this.bindings, { slots: 0, reads: new Set() }, this.watch);
    for (const [name, type] of Object.entries(variables)) scope = scope.withVariable(name, { type }).scope;
    return scope;
  }

  with(name: string, meaning: Expr | undefined): Scope {
    return new Scope(
      this.known,
      this.findings,
      this.constant,
      this.bindings.with(name, meaning),
      this.tally,
      this.watch,
    );
  }

  withVariable(
    name: string,
    like: { type: ValueType; domain?: readonly string[] } | undefined,
  ): { scope: Scope; slot: number } {
    const slot = this.tally.slots++;
    return { scope: this.with(name, like && { op: 'variable', slot, type: like.type, domain: like.domain }), slot };
  }

  report(finding: Finding): void {
    this.findings.push(finding);
  }
}
