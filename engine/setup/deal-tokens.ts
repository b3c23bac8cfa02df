/** Shuffling tokens, and taking particular ones for a layout or a position. */
import type { TokenReference } from '../../scenario-schema/format/basics.ts';
import { expandCounts } from '../../scenario-schema/format/layout.ts';
import type { Path } from '../../scenario-schema/problems/finding.ts';
import { nearest } from '../../scenario-schema/problems/nearest.ts';
import { NONE } from '../board/grid.ts';
import type { Random } from '../board/random.ts';
import type { Table } from '../core/table.ts';
import { FACE_UP, faceOf, flipToken, putToken, SEEN_BY_ALL } from '../overlay/tokens.ts';
import { SetupError } from './setup-error.ts';

/** Puts every token in its pile. Faces are shuffled among tokens, so a token's number tells nothing. */
export function shuffleTokens(table: Table, random: Random): void {
  const { kinds, kindsByName, faces } = table.rules.catalog;
  for (const kind of kindsByName) {
    const { first, count, pile, table: declared } = kinds[kind];
    const rows = new Map(
      [...faces.entries()].filter(([, face]) => face.kind === kind).map(([row, face]) => [face.id, row]),
    );
    const shuffled = expandCounts([...rows].map(([id, row]) => [id, faces[row].count]));
    random.shuffle(shuffled);
    for (let token = first + count - 1; token >= first; token--) {
      table.tokenFace[token] = rows.get(shuffled[token - first]) as number;
      table.tokenSeen[token] = declared.faceDown ? 0 : FACE_UP | SEEN_BY_ALL;
      putToken(table, token, pile);
    }
  }
}

export interface TokenRequest {
  readonly reference: TokenReference;
  readonly holder: number;
  readonly path: Path;
}

function partsOf(reference: TokenReference): Exclude<TokenReference, string> {
  return typeof reference === 'string' ? { kind: reference } : reference;
}

/** One of the tokens that have the face, at random: always taking the same one would make the others easier to guess. */
function donorOf(table: Table, token: number, face: string, stated: Uint8Array, random: Random): number {
  if (faceOf(table, token).id === face) return token;
  const { kinds, kindOf, faces } = table.rules.catalog;
  const row = faces.findIndex(({ kind, id }) => kind === kindOf[token] && id === face);
  const { first, count } = kinds[kindOf[token]];
  const donors: number[] = [];
  for (let each = first; each < first + count; each++)
    if (table.tokenFace[each] === row && !stated[each]) donors.push(each);
  return donors[random.below(donors.length)] ?? NONE;
}

/** Lays the requested tokens, the first of a holder's on top. They come from their pile while it lasts, then from anywhere. Returns them. */
export function layTokens(table: Table, requests: readonly TokenRequest[], random: Random): number[] {
  const { kinds, kindOf, names } = table.rules.catalog;
  const free = kinds.map(({ first, count, pile }) => {
    const all = Array.from({ length: count }, (_, index) => first + index);
    return [
      ...all.filter((token) => table.tokenHolder[token] === pile),
      ...all.filter((token) => table.tokenHolder[token] !== pile),
    ];
  });
  const taken = requests.map(({ reference, path }) => {
    const { kind } = partsOf(reference);
    const tokens = free[names.idOf('kind', kind)];
    if (!tokens)
      throw new SetupError([
        {
          code: 'unknownName',
          path,
          values: { type: 'kind', name: kind },
          suggestion: nearest(kind, names.lists.kind),
        },
      ]);
    return tokens.shift() ?? NONE;
  });

  // A stated face is exchanged with that of a token which has none stated.
  const stated = new Uint8Array(kindOf.length);
  for (const [index, { reference, path }] of requests.entries()) {
    const { kind, face } = partsOf(reference);
    const token = taken[index];
    const donor = face === undefined || token === NONE ? token : donorOf(table, token, face, stated, random);
    if (donor === NONE)
      throw new SetupError([{ code: 'tokensRunOut', path, values: { token: face ? `${kind} (${face})` : kind } }]);
    [table.tokenFace[token], table.tokenFace[donor]] = [table.tokenFace[donor], table.tokenFace[token]];
    if (face !== undefined) stated[token] = 1;
  }

  for (const token of taken) putToken(table, token, NONE);
  for (let index = requests.length - 1; index >= 0; index--) {
    const { faceUp } = partsOf(requests[index].reference);
    putToken(table, taken[index], requests[index].holder);
    if (faceUp === false) table.tokenSeen[taken[index]] &= ~(FACE_UP | SEEN_BY_ALL);
    if (faceUp) flipToken(table, taken[index], true);
  }
  return taken;
}
