import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { embeddable } from '../../scenario-schema/format/library.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { checkScenario } from '../setup/check-scenario.ts';
import { libraryOverlay } from '../testing/scenarios.ts';
import { runExample } from './run-example.ts';

const inPublic = (path) => new URL(`../../public/${path}`, import.meta.url);
const idsIn = (folder) => readdirSync(inPublic(folder)).map((file) => file.replace(/\.json$/, ''));

describe.each(idsIn('scenarios'))('the bundled scenario %s', (id) => {
  const text = readFileSync(inPublic(`scenarios/${id}.json`), 'utf8');
  const scenario = JSON.parse(text);
  const { overlays = [], examples = [] } = scenario;

  test('bears the name of its file, and has no problem, not even a warning', () => {
    expect(scenario.id).toBe(id);
    expect(checkScenario(text).problems.map(({ path, message }) => `${path}: ${message}`)).toEqual([]);
  });

  test("has examples, and they name none but the scenario's own rules", () => {
    const rules = overlays.flatMap((overlay) => (overlay.rules ?? []).map((rule) => `${overlay.id}/${rule.id}`));
    expect(examples.length).toBeGreaterThan(0);
    expect(examples.filter(({ rule }) => rule?.includes('/') && !rules.includes(rule))).toEqual([]);
  });

  test.each(examples.map((example) => [textIn(example.title, 'en'), example]))(
    'holds its example: %s',
    (_title, example) => {
      expect(runExample(scenario, example).failure).toBeUndefined();
    },
  );

  test.each(overlays.filter((overlay) => idsIn('overlays').includes(overlay.id)))(
    "embeds the library's $id unchanged",
    (overlay) => {
      expect(embeddable(overlay)).toEqual(embeddable(libraryOverlay(overlay.id)));
    },
  );
});
