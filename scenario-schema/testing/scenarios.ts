import { validateScenario } from '../read/validate.ts';

/** One forest with the sea to its east: the smallest scenario with no problem. */
export function scenarioWith(fields = {}, layout = {}) {
  const hexes = { '0,0': { terrain: 'forest', number: 8 }, '1,0': { terrain: 'sea' } };
  return { format: 1, id: 'islet', title: 'Islet', layouts: [{ players: [3, 4], hexes, ...layout }], ...fields };
}

export function overlayWith(fields = {}, scenarioFields = {}, layout = {}) {
  return scenarioWith({ overlays: [{ id: 'house', title: 'House rules', ...fields }], ...scenarioFields }, layout);
}

/** Each finding as `code path`, with a warning's code in brackets. */
export function faultsOf(value) {
  return validateScenario(value).map(
    ({ code, path, severity }) => `${severity === 'warning' ? `(${code})` : code} ${path.join('/')}`,
  );
}

export function tableOf(count, entryAt) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => entryAt(index)));
}

export const TWIN_ISLES = `{
  "format": 1,
  "id": "twin-isles",
  "title": { "en": "Twin Isles", "es": "Islas gemelas" },      // any text: a string, or one per language
  "expansions": { "seafarers": "required", "cities-and-knights": "optional" },
  "settings": { "victoryPoints": "players == 3 ? 13 : 12" },
  "layouts": [{
    "players": [3, 4],
    "hexes": {
      "0,0": { "terrain": "forest", "number": 8, "region": "home" },   /* fixed */
      "2,0": { "region": "isles", "tags": ["east-isle"] },
      "0,1": { "terrain": "sea" },
    },
    "regions": {
      "home": {},
      "isles": { "terrains": { "gold": 1 }, "numbers": { "5": 1 }, "faceDown": true }
    },
    "harbors": { "0,0,SE": "generic" },
    "robber": "0,0"
  }],
  "overlays": [],
  "examples": []
}`;
