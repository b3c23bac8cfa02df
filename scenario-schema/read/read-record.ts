import { LIMITS } from '../format/limits.ts';
import { type GameRecord, RECORD_VERSION } from '../format/record.ts';
import { type Finding, isError, type Problem } from '../problems/finding.ts';
import { isObject, valueAt } from './json-value.ts';
import { locateInParsed, sortProblems } from './locate.ts';
import { parseJson, type TextLimits } from './parse-json.ts';
import { validate } from './record-validator.generated.js';
import { refuseNewer } from './refusals.ts';
import { schemaFindings } from './schema-findings.ts';
import { validateScenario } from './validate.ts';

/** Room for the largest scenario, one level down, and for the moves of a very long game. */
export const RECORD_LIMITS: TextLimits = { bytes: 8 * LIMITS.bytes, nesting: LIMITS.nesting + 1 };

export interface RecordReading {
  /** Present when no problem is an error. Whether its moves are legal shows only when it is replayed. */
  readonly record?: GameRecord;
  readonly problems: Problem[];
}

function validateRecord(value: unknown): Finding[] {
  if (valueAt(value, ['record']) === undefined) return [{ code: 'notRecord', path: [] }];
  const newer = refuseNewer(value, 'record', RECORD_VERSION);
  if (newer.length > 0) return newer;
  const scenario = valueAt(value, ['scenario']);
  const inner = isObject(scenario) ? validateScenario(scenario) : [];
  return [
    ...schemaFindings(validate, value),
    ...inner.map((finding) => ({ ...finding, path: ['scenario', ...finding.path] })),
  ];
}

export function readRecord(text: string): RecordReading {
  const parsed = parseJson(text, RECORD_LIMITS);
  const findings = parsed.tree ? validateRecord(parsed.value) : [];
  const problems = sortProblems([...parsed.problems, ...locateInParsed(parsed, findings)]);
  return problems.some(isError) ? { problems } : { record: parsed.value as GameRecord, problems };
}
