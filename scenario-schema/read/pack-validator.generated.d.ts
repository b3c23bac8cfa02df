import type { Validator } from './schema-findings.ts';

/** Written by `npm run generate`. */
export declare const validate: Validator;
