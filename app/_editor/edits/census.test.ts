import { expect, test } from 'vitest';
import { bundled } from '../../../engine/testing/scenarios.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { editJson } from '../document/json-patch.ts';
import { withCensus } from './census.ts';
import { asOneChange } from './groups.ts';
import { eraseHex, setNumber, setRegion, setTerrain } from './hexes.ts';

test('running counts give what counting afresh gives', () => {
  const changed = (around) => {
    const scenario = structuredClone(bundled('treasure-islands'));
    const [layout] = scenario.layouts;
    const [region] = Object.keys(layout.regions);
    const changes = [
      (place) => setTerrain(scenario, layout, place, 'gold'),
      (place) => setRegion(scenario, layout, place, region),
      (place) => eraseHex(scenario, layout, place),
      (place) => setTerrain(scenario, layout, place, undefined),
      (place) => setNumber(scenario, layout, place, 5),
      (place) => setRegion(scenario, layout, place, undefined),
      (place) => setTerrain(scenario, layout, place, 'sea'),
    ];
    const places = [...Object.keys(layout.hexes), '0,30', '-30,0', '1,30'];
    const changeAll = () => {
      for (const [index, place] of [...places, ...places.toReversed()].entries())
        changes[index % changes.length](place);
    };
    asOneChange(scenario, layout, () => around(scenario, layout, changeAll));
    return layout;
  };
  expect(changed(withCensus)).toEqual(changed((_scenario, _layout, change) => change()));
});

test("an edit finds its place under the author's spellings, and keeps the others", () => {
  const text = `{ "format": 1, "id": "a", "title": "A", "Layouts": [{ "players": [3], "HEXES": {
    "0,0": { "Terrain": "wheat", "number": "8" }, "1,0": { "Terrain": "Wood", "number": "9" } } }] }`;
  const edited = editJson(text, (file) => setTerrain(file, file.layouts[0], '1,0', 'hills'));
  expect(edited).toBe(text.replace('Wood', 'hills'));
  expect(readScenario(edited).scenario.layouts[0].hexes['1,0']).toEqual({ terrain: 'hills', number: 9 });
});
