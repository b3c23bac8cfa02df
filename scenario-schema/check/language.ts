/** Checks everything in a scenario that is written in the overlay language. Its shape must be valid already. */
import type { Example } from '../format/example.ts';
import { RESOURCES, SUPPLY_PILE } from '../format/names.ts';
import type { Overlay } from '../format/overlay.ts';
import type { Scenario } from '../format/scenario.ts';
import { STANDARD_TERRAINS } from '../format/terrains.ts';
import type { CheckedScenario } from '../language/checked.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { checkExpression } from './expression.ts';
import { type KnownNames, knownNamesOf } from './known-names.ts';
import { type CheckedOption, checkOptionValues } from './options.ts';
import { checkOverlay, checkSettings } from './overlay.ts';
import { findQuantityCycles } from './rules.ts';
import { checkRulings } from './rulings.ts';
import { Scope } from './scope.ts';

export interface LanguageCheck {
  /** Whole only when no finding is an error. */
  readonly program: CheckedScenario;
  /** The overlays' defaults, then the scenario's own values. */
  readonly options: readonly CheckedOption[];
  readonly known: KnownNames;
  readonly findings: readonly Finding[];
}

interface Declaration {
  readonly name: string;
  readonly path: Path;
  readonly overlay: string;
  readonly inKey?: boolean;
}

function findRepeats(type: string, declarations: readonly Declaration[], builtIn: readonly string[] = []): Finding[] {
  const owners = new Map(builtIn.map((name) => [name, 'none']));
  return declarations.flatMap(({ name, path, overlay, inKey }): Finding[] => {
    const first = owners.get(name);
    if (first !== undefined) return [{ code: 'declaredTwice', path, inKey, values: { type, name, first } }];
    owners.set(name, overlay);
    return [];
  });
}

/** Terrains, tokens, piles and counters are shared by all overlays, so that one can build on another. */
function findNameClashes(overlays: readonly Overlay[]): Finding[] {
  const keysOf = (table: 'terrains' | 'tokens' | 'piles' | 'counters'): Declaration[] =>
    overlays.flatMap((overlay, index) =>
      Object.keys(overlay[table] ?? {}).map((name) => ({
        name,
        path: ['overlays', index, table, name],
        overlay: overlay.id,
        inKey: true,
      })),
    );
  const rulesOf = ({ id, rules = [] }: Overlay, index: number): Declaration[] =>
    rules.map((rule, position) => ({ name: rule.id, path: ['overlays', index, 'rules', position, 'id'], overlay: id }));
  return [
    ...findRepeats(
      'overlay',
      overlays.map(({ id }, index) => ({ name: id, path: ['overlays', index, 'id'], overlay: id })),
    ),
    ...overlays.flatMap((overlay, index) => findRepeats('rule', rulesOf(overlay, index))),
    ...findRepeats(
      'terrain',
      keysOf('terrains'),
      STANDARD_TERRAINS.map(({ id }) => id),
    ),
    ...findRepeats('kind', keysOf('tokens'), RESOURCES),
    ...findRepeats('pile', keysOf('piles'), [SUPPLY_PILE]),
    ...findRepeats('counter', keysOf('counters')),
  ];
}

function findRepeatedRulings(scenario: Scenario): Finding[] {
  const repeatsIn = ({ id: owner, rulings = [] }: Scenario | Overlay, path: Path): Finding[] =>
    findRepeats(
      'ruling',
      rulings.map(({ id }, index) => ({ name: id, path: [...path, 'rulings', index, 'id'], overlay: owner })),
    );
  const inOverlays = (scenario.overlays ?? []).flatMap((overlay, index) => repeatsIn(overlay, ['overlays', index]));
  return [...inOverlays, ...repeatsIn(scenario, [])];
}

/** An overlay that lacks one that it builds on gets that one finding, in place of one for every name that it misses. */
function withMissingNeeds(overlays: readonly Overlay[], findings: readonly Finding[]): Finding[] {
  const ids = new Set(overlays.map(({ id }) => id));
  const missing = overlays.flatMap(({ id, needs = [] }, index) =>
    needs.flatMap((needed, position): Finding[] =>
      ids.has(needed)
        ? []
        : [{ code: 'overlayNeeded', path: ['overlays', index, 'needs', position], values: { overlay: id, needed } }],
    ),
  );
  const lacking = new Set(missing.map(({ path }) => path[1]));
  return [...missing, ...findings.filter(({ path }) => path[0] !== 'overlays' || !lacking.has(path[1]))];
}

export function checkExample(scenario: Scenario, example: Example, root: Scope, path: Path): void {
  checkOptionValues(scenario, example.options, root, [...path, 'options']);
  example.steps.forEach((step, position) => {
    step.expect?.forEach((source, index) => {
      checkExpression(source, ['boolean'], root.forRule({}), [...path, 'steps', position, 'expect', index]);
    });
  });
}

export function checkLanguage(scenario: Scenario): LanguageCheck {
  const overlays = scenario.overlays ?? [];
  const findings = [...findNameClashes(overlays), ...findRepeatedRulings(scenario)];
  const known = knownNamesOf(scenario);
  const root = Scope.root(known, findings);
  const settings = checkSettings(scenario.settings, root, ['settings']);
  const chosen = checkOptionValues(scenario, scenario.options, root, ['options']);
  const overridden = new Set(chosen.map(({ target }) => target.key));
  const checks = overlays.map((overlay, index) => checkOverlay(overlay, overridden, root, ['overlays', index]));
  findings.push(...findQuantityCycles(checks.flatMap(({ rules }) => rules)));
  const rulings = checkRulings(scenario.rulings, undefined, root, ['rulings']);
  scenario.examples?.forEach((example, index) => {
    checkExample(scenario, example, root, ['examples', index]);
  });
  return {
    program: { settings, overlays: checks.map(({ overlay }) => overlay), rulings },
    options: [...checks.flatMap(({ defaults }) => defaults), ...chosen],
    known,
    findings: withMissingNeeds(overlays, findings),
  };
}
