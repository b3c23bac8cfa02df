/** Tells real findings from echoes: those that arise only because a misshapen part was cut out. */
import type { Finding, Path } from '../problems/finding.ts';
import { childrenOf, startsWith, valueAt } from './json-value.ts';

function addWords(value: unknown, words: Set<unknown>): Set<unknown> {
  if (typeof value === 'string') words.add(value);
  for (const [step, child] of childrenOf(value)) addWords(child, words.add(step));
  return words;
}

/** Whether a gap is in the hexes of a layout, other than in these fields of a hex. */
function inHexes(gap: Path, layout: Path, ...otherThan: unknown[]): boolean {
  return startsWith(gap, [...layout, 'hexes']) && !otherThan.includes(gap[4]);
}

const LOOKS = ['tags', 'faceDown', 'numberFaceDown'];

/** Whether a check that reads more than the value that it reports on has read this gap. */
function hasRead({ code, path }: Finding, gap: Path): boolean {
  const layout = path.slice(0, 2);
  const inRegion = startsWith(gap, path.slice(0, 4));
  const inRegions = startsWith(gap, [...layout, 'regions']);
  const inTerrains = gap[0] === 'overlays' && gap[2] === 'terrains';
  const isWholeHex = gap[0] === 'layouts' && gap[2] === 'hexes' && gap.length <= 4;
  switch (code) {
    case 'tooFewTerrains':
    case 'tooManyTerrains':
      return inRegion || inHexes(gap, layout, 'number', ...LOOKS);
    case 'tooFewNumbers':
    case 'tooManyNumbers':
      return inRegion || inTerrains || inHexes(gap, layout, ...LOOKS);
    case 'orderMissing':
    case 'orderDisagrees':
      return inRegion;
    case 'hexWithoutNumber':
      return inRegions || inTerrains;
    case 'startsFaceDown':
      return startsWith(gap, [...layout, 'hexes']) && !['number', 'tags'].includes(String(gap[4]));
    case 'startsOnWrongTerrain':
    case 'mayStartOnWrongTerrain':
    case 'harborInland':
    case 'harborAtSea':
      return inRegions || inTerrains || inHexes(gap, layout, 'number', ...LOOKS);
    case 'offBoard':
      return isWholeHex && startsWith(gap, layout);
    case 'badPlace':
      return isWholeHex || (gap[0] === 'layouts' && gap.length <= 2);
    case 'noLayout':
      return gap[0] === 'layouts' && (gap.length <= 2 || gap[2] === 'players');
    default:
      return false;
  }
}

/** All paths are those of the file, whose whole value is `original`. */
export function withoutEchoes(findings: readonly Finding[], gaps: readonly Path[], original: unknown): Finding[] {
  // A name that was cut out, or whose declaration lost a part, may have been fine.
  const doubtful = new Set<unknown>(gaps.flat());
  for (const gap of gaps) addWords(valueAt(original, gap), doubtful);

  const namesOf = ({ code, path, values }: Finding): unknown[] => [
    ...(typeof values?.name === 'string' ? [values.name.split('.').at(-1)] : []),
    ...(code === 'badOptionValue' ? addWords(valueAt(original, path), new Set()) : []),
  ];
  return findings.filter(
    (finding) =>
      !namesOf(finding).some((name) => typeof name === 'string' && doubtful.has(name)) &&
      !gaps.some((gap) => startsWith(gap, finding.path) || startsWith(finding.path, gap) || hasRead(finding, gap)),
  );
}
