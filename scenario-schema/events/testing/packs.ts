/** Two rounds of two tables, on the first of these scenarios. */
export function packOf(scenarios, fields = {}) {
  const round = (seed) => ({ scenario: scenarios[0].id, seed, tables: [{ players: 4 }, { players: 3 }] });
  return {
    hexwrightPack: 1,
    id: 'spring-cup',
    title: 'Spring cup',
    rounds: [round('first'), round('second')],
    scenarios: Object.fromEntries(scenarios.map((scenario) => [scenario.id, scenario])),
    ...fields,
  };
}
