import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { runExample } from './run-example.ts';

/** Plays one example of a scenario. If it does not hold, a warning points at the step that fails. */
export function findExampleFault(scenario: Scenario, index: number): Finding | undefined {
  const example = scenario.examples?.[index];
  const failure = example && runExample(scenario, example).failure;
  if (!failure) return undefined;
  const { step, message, cause } = failure;
  return {
    code: 'exampleFails',
    severity: 'warning',
    path: ['examples', index, ...(step === 0 ? ['position'] : ['steps', step - 1])],
    values: { title: textIn(example.title, 'en'), step, reason: message },
    cause,
  };
}
