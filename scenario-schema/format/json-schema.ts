import { EFFECT_DEFINITION } from './rule.ts';
import { Scenario } from './scenario.ts';

/** The published JSON Schema. The two `allow` keywords tell Monaco and VS Code that a file is JSON with comments. */
export const SCENARIO_JSON_SCHEMA: object = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  allowComments: true,
  allowTrailingCommas: true,
  ...Scenario,
  definitions: { effect: EFFECT_DEFINITION },
};
