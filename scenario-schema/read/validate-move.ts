import type { Finding } from '../problems/finding.ts';
import { validate } from './move-validator.generated.js';
import { schemaFindings } from './schema-findings.ts';

/** What is wrong with the shape of a move. Whether a game allows it is another matter. */
export function validateMove(value: unknown): Finding[] {
  return schemaFindings(validate, value);
}
