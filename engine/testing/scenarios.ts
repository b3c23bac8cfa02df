/** Scenarios for tests: the bundled ones, and plain boards to lay positions on. */
import { readFileSync } from 'node:fs';
import { embeddable } from '../../scenario-schema/format/library.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';

const publicText = (path) => readFileSync(new URL(`../../public/${path}.json`, import.meta.url), 'utf8');

export function read(text) {
  const { scenario, problems } = readScenario(text);
  if (!scenario) throw new Error(problems.map(({ path, message }) => `${path}: ${message}`).join('\n'));
  return scenario;
}

export const bundled = (id) => read(publicText(`scenarios/${id}`));

/** As a scenario embeds it. */
export const libraryOverlay = (id) => embeddable(JSON.parse(publicText(`overlays/${id}`)));

/** An overlay called `house` with these rules. */
export const houseRules = (rules, fields = {}) => ({
  id: 'house',
  title: 'House rules',
  rules: rules.map((rule) => ({ text: rule.id, ...rule })),
  ...fields,
});

/** Every hex within `radius` of 0,0, each with the same spec. */
export function hexagon(radius, spec) {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return Object.fromEntries(
    span.flatMap((r) => span.filter((q) => Math.abs(q + r) <= radius).map((q) => [`${q},${r}`, spec])),
  );
}

/** A hex may be written short: 'forest 8', 'sea'. */
export function hexSpecOf(hex) {
  if (typeof hex !== 'string') return hex;
  const [terrain, number] = hex.split(' ');
  return { terrain, number: number && Number(number) };
}

/** A checked scenario for 2 to 8 players. */
export function scenarioOf(hexes, { layout = {}, ...fields } = {}) {
  const specs = Object.fromEntries(Object.entries(hexes).map(([name, hex]) => [name, hexSpecOf(hex)]));
  const layouts = [{ players: [2, 3, 4, 5, 6, 7, 8], hexes: specs, ...layout }];
  return read(JSON.stringify({ format: 1, id: 'test', title: 'Test', layouts, ...fields }));
}

/** 37 hexes of desert but for `hexes`, with the robber off the board: nothing pays unless a test says so. */
export const island = (hexes = {}, { layout = {}, ...fields } = {}) =>
  scenarioOf({ ...hexagon(3, 'desert'), ...hexes }, { layout: { robber: null, ...layout }, ...fields });

/** A Seafarers board: 37 hexes of sea but for `hexes`. */
export const ocean = (hexes = {}, fields = {}) =>
  island({ ...hexagon(3, 'sea'), ...hexes }, { expansions: { seafarers: 'required' }, ...fields });
