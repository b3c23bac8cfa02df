import { LIMITS } from '../format/limits.ts';
import type { Pack } from '../format/pack.ts';
import { type Finding, isError, type Path, type Problem } from '../problems/finding.ts';
import { nearest } from '../problems/nearest.ts';
import { keysAt, valueAt } from '../read/json-value.ts';
import { locateInParsed, sortProblems } from '../read/locate.ts';
import { validate } from '../read/pack-validator.generated.js';
import { parseJson } from '../read/parse-json.ts';
import { refuseNewer } from '../read/refusals.ts';
import { schemaFindings } from '../read/schema-findings.ts';
import { validateScenario } from '../read/validate.ts';
import { PACK_LIMITS, PACK_VERSION } from './pack-limits.ts';
import { fitsIn } from './write-pack.ts';

export interface PackReading {
  /** Present when there is no problem. Whether each table can be set up shows only when it is dealt. */
  readonly pack?: Pack;
  /** Errors alone: a scenario's warnings are for its designer. */
  readonly problems: Problem[];
}

function refusalsOf(value: unknown): Finding[] {
  if (valueAt(value, ['hexwrightPack']) === undefined) return [{ code: 'notPack', path: [] }];
  const newer = refuseNewer(value, 'hexwrightPack', PACK_VERSION);
  if (newer.length > 0 || keysAt(value, ['scenarios']).length <= PACK_LIMITS.scenarios) return newer;
  return [{ code: 'tooManyItems', path: ['scenarios'], values: { limit: PACK_LIMITS.scenarios } }];
}

function unknownScenarios({ rounds, scenarios }: Pack): Finding[] {
  const known = Object.keys(scenarios);
  const check = (name: string | undefined, path: Path): Finding[] =>
    name === undefined || known.includes(name)
      ? []
      : [{ code: 'notInPack', path: [...path, 'scenario'], values: { name }, suggestion: nearest(name, known) }];
  return rounds.flatMap(({ scenario, tables }, round) => [
    ...check(scenario, ['rounds', round]),
    ...tables.flatMap((table, index) => check(table.scenario, ['rounds', round, 'tables', index])),
  ]);
}

function faultsOfScenario(key: string, scenario: object): Finding[] {
  const path = ['scenarios', key];
  if (key in Object.prototype) return [{ code: 'reservedName', path, inKey: true, values: { name: key } }];
  if (!fitsIn(JSON.stringify(scenario), LIMITS.bytes)) {
    return [{ code: 'packedScenarioTooLarge', path, values: { limit: LIMITS.bytes / 2 ** 20 } }];
  }
  return validateScenario(scenario)
    .filter(isError)
    .map((finding) => ({ ...finding, path: [...path, ...finding.path] }));
}

function validatePack(value: unknown): Finding[] {
  const refusals = refusalsOf(value);
  const faults = refusals.length > 0 ? refusals : schemaFindings(validate, value);
  if (faults.length > 0) return faults;
  const pack = value as Pack;
  return [
    ...unknownScenarios(pack),
    ...Object.entries(pack.scenarios).flatMap(([key, scenario]) => faultsOfScenario(key, scenario)),
  ];
}

export function readPack(text: string): PackReading {
  const parsed = parseJson(text, PACK_LIMITS);
  const findings = parsed.tree ? validatePack(parsed.value) : [];
  const problems = sortProblems([...parsed.problems, ...locateInParsed(parsed, findings)]).filter(isError);
  return problems.length > 0 ? { problems } : { pack: parsed.value as Pack, problems };
}
