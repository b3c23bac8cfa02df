import { importPioneers } from '../../../scenario-schema/convert/pioneers/import-pioneers.ts';
import { overlayLibrary } from '../../cli/package-files.ts';

export const library = overlayLibrary();

/** Seven hexes around the desert at 2,2, and an islet at 5,2. */
export const HEAD = `title Millpond
domestic-trade
num-players 2
victory-points 6
num-roads 12
num-settlements 5
num-cities 3
resource-count 14
develop-soldier 4
develop-chapel 1
develop-market 2
chits 5,9,10,6,4,8,3
`;
export const MAP = `map
-,-,s,s?4,s,s,-,-
-,s,p0,t1,s,s,s,-
-,sl0,m2,d3,h4,s,g7,s
-,s,f5,t6,s,s,s,-
-,-,s,s,sw2,-,-,-
.
`;

export function imported(text) {
  const { text: json, problems } = importPioneers(text, library);
  const scenario = json && JSON.parse(json);
  return { json, scenario, layout: scenario?.layouts[0], problems, codes: problems.map(({ code }) => code) };
}

export const withLines = (...lines) => imported(`${HEAD}${MAP}${lines.join('\n')}\n`);
export const withMap = (from, to) => imported(HEAD + MAP.replace(from, to));
