import type { Finding } from '../problems/finding.ts';
import { validate } from './change-validator.generated.js';
import { schemaFindings } from './schema-findings.ts';

/** What is wrong with the shape of a change by hand. */
export function validateChange(value: unknown): Finding[] {
  return schemaFindings(validate, value);
}
