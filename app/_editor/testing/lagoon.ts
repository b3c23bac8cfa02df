/** A scenario short enough for Monaco to draw all of its lines at once. */
import { pickFile } from './editor-page.ts';

const LAGOON = `{
  "format": 1, "id": "lagoon", "title": "Lagoon",
  "settings": { "victoryPoints": "uses('seafarers') ? 12 : 10" },
  "layouts": [{
    "players": [3],
    "hexes": {
      "0,0": { "terrain": "forest", "number": 8 },
      "1,0": { "terrain": "sea" },
      "0,1": { "terrain": "hills", "number": 5 }
    },
    "harbors": { "0,0,E": "generic" }
  }, {
    "players": [4],
    "hexes": {
      "0,0": { "terrain": "fields", "number": 9 },
      "1,0": { "terrain": "desert" }
    }
  }],
  "overlays": [{
    "id": "house", "title": "House rules",
    "terrains": { "marsh": { "title": "Salt marsh" } },
    "tokens": { "chest": { "faces": { "full": { "count": 1 } } } },
    "rules": [{ "id": "dry", "forbid": "build", "if": "corner.coastal" }]
  }]
}`;

export async function openLagoon(site, options?) {
  const page = await site.open('/en/editor/?template=small-island', options);
  await pickFile(page, LAGOON);
  await page.getByRole('heading', { name: 'Lagoon' }).waitFor();
  return page;
}
