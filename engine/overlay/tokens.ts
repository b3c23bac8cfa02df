/** Where tokens lie, whose they are, and who knows their faces. */
import { NONE } from '../board/grid.ts';
import { spend } from '../core/fault.ts';
import { ALL_SEEING } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import type { TokenHolder } from '../game/log-types.ts';
import { type Face, HOLDER_TYPES, type HolderType } from './catalog.ts';

/** `tokenSeen` has a bit for each seat that has looked, and these. */
export const SEEN_BY_ALL = 1 << 8;
export const FACE_UP = 1 << 9;

/** `NONE` for null and for the frame, which holds nothing. */
export function holderOf(table: Table, type: HolderType, id: number): number {
  return id === NONE || (type === 'hex' && id === table.grid.frame) ? NONE : table.rules.catalog.firstHolder[type] + id;
}

function placeAmong(holder: number, first: number, end: number): number {
  return holder >= first && holder < end ? holder - first : NONE;
}

/** The hex, corner, edge, seat or pile that a holder is, or `NONE` if it is of another type. */
export function holderAs(table: Table, type: HolderType, holder: number): number {
  const { hex, corner, edge, seat, pile } = table.rules.catalog.firstHolder;
  switch (type) {
    case 'hex':
      return placeAmong(holder, hex, corner);
    case 'corner':
      return placeAmong(holder, corner, edge);
    case 'edge':
      return placeAmong(holder, edge, seat);
    case 'seat':
      return placeAmong(holder, seat, pile);
    case 'pile':
      return holder >= pile ? holder - pile : NONE;
  }
}

export function describeHolder(table: Table, holder: number): TokenHolder {
  for (const type of HOLDER_TYPES) {
    const id = holderAs(table, type, holder);
    if (id === NONE) continue;
    if (type === 'seat') return { seat: id };
    return type === 'pile'
      ? { pile: table.rules.catalog.names.nameOf('pile', id) }
      : { place: table.grid.names[type][id] };
  }
  return null;
}

export function faceOf(table: Table, token: number): Face {
  return table.rules.catalog.faces[table.tokenFace[token]];
}

export function knowsFace(table: Table, token: number, viewer: number): boolean {
  return viewer === ALL_SEEING || (table.tokenSeen[token] & (SEEN_BY_ALL | (viewer >= 0 ? 1 << viewer : 0))) !== 0;
}

/** Topmost first; of every kind when `kind` is `NONE`. */
export function tokensAt(
  table: Table,
  holder: number,
  kind: number,
  most: number = Number.POSITIVE_INFINITY,
): number[] {
  const found: number[] = [];
  const { kindOf } = table.rules.catalog;
  for (
    let token = table.topToken[holder] ?? NONE;
    token !== NONE && found.length < most;
    token = table.tokenBelow[token]
  ) {
    spend(table, 1);
    if (kind === NONE || kindOf[token] === kind) found.push(token);
  }
  return found;
}

export function countAt(table: Table, holder: number, kind: number, most: number = Number.POSITIVE_INFINITY): number {
  const { kindOf } = table.rules.catalog;
  let count = 0;
  for (let token = table.topToken[holder] ?? NONE; token !== NONE && count < most; token = table.tokenBelow[token]) {
    spend(table, 1);
    if (kindOf[token] === kind) count += 1;
  }
  return count;
}

/** The token that lies right on top of `token`, which is `NONE` for the lowest of all. */
function tokenAbove(table: Table, holder: number, token: number): number {
  let above = NONE;
  for (let each = table.topToken[holder]; each !== token; each = table.tokenBelow[each]) {
    spend(table, 1);
    above = each;
  }
  return above;
}

function link(table: Table, holder: number, above: number, token: number): void {
  if (above === NONE) table.topToken[holder] = token;
  else table.tokenBelow[above] = token;
}

/** The bit of the seat that keeps the token, and so sees its face; 0 when none does. */
export function keeperBit(table: Table, token: number): number {
  const keeper = table.tokenHolder[token] - table.rules.catalog.firstHolder.seat;
  return keeper >= 0 && keeper < table.seats ? 1 << keeper : 0;
}

function isOnBoard(table: Table, holder: number): boolean {
  return holder !== NONE && holder < table.rules.catalog.firstHolder.seat;
}

/** The seat that keeps the token, or has claimed it on the board. */
export function ownerOfToken(table: Table, token: number): number {
  const claimant = table.tokenClaimant[token];
  return claimant === NONE ? holderAs(table, 'seat', table.tokenHolder[token]) : claimant;
}

export function tokensClaimedBy(table: Table, seat: number, kind: number): number[] {
  const { first, count } = table.rules.catalog.kinds[kind];
  const claimed: number[] = [];
  spend(table, count);
  for (let token = first; token < first + count; token++) if (table.tokenClaimant[token] === seat) claimed.push(token);
  return claimed;
}

/** `NONE` makes it nobody's. Only a token on the board can be claimed. */
export function claimToken(table: Table, token: number, seat: number): void {
  const holder = table.tokenHolder[token];
  const before = table.tokenClaimant[token];
  if (!isOnBoard(table, holder) || before === seat) return;
  table.tokenClaimant[token] = seat;
  const { kinds, kindOf } = table.rules.catalog;
  table.log?.push({
    type: seat === NONE ? 'tokenReleased' : 'tokenClaimed',
    seat: seat === NONE ? before : seat,
    kind: kinds[kindOf[token]].id,
    at: describeHolder(table, holder),
  });
}

/** Lays a token on top of a holder's others, or beneath them. `NONE` takes it out of the game. */
export function putToken(table: Table, token: number, holder: number, beneath = false): void {
  const from = table.tokenHolder[token];
  if (from !== NONE) link(table, from, tokenAbove(table, from, token), table.tokenBelow[token]);
  table.tokenHolder[token] = holder;
  table.tokenBelow[token] = holder === NONE || beneath ? NONE : table.topToken[holder];
  if (!isOnBoard(table, holder)) table.tokenClaimant[token] = NONE;
  if (holder === NONE) return;
  link(table, holder, beneath ? tokenAbove(table, holder, NONE) : NONE, token);
  table.tokenSeen[token] |= keeperBit(table, token);
}

/** As `putToken` for each, with one entry in the log for every run of like tokens from one place. */
export function moveTokens(table: Table, tokens: readonly number[], holder: number, beneath = false): void {
  const { kindOf, kinds } = table.rules.catalog;
  let count = 0;
  for (const [index, token] of tokens.entries()) {
    const from = table.tokenHolder[token];
    const next = tokens[index + 1];
    count += 1;
    const claimant = table.tokenClaimant[token];
    const isLikeNext =
      next !== undefined &&
      kindOf[next] === kindOf[token] &&
      table.tokenHolder[next] === from &&
      table.tokenClaimant[next] === claimant;
    if (!isLikeNext) {
      if (from !== holder) {
        table.log?.push({
          type: 'tokensMoved',
          kind: kinds[kindOf[token]].id,
          count,
          from: describeHolder(table, from),
          to: describeHolder(table, holder),
          ...(claimant !== NONE && { seat: claimant }),
        });
      }
      count = 0;
    }
    putToken(table, token, holder, beneath);
  }
}

export function flipToken(table: Table, token: number, faceUp: boolean): void {
  table.tokenSeen[token] = faceUp ? table.tokenSeen[token] | FACE_UP | SEEN_BY_ALL : table.tokenSeen[token] & ~FACE_UP;
}

/** The faces change places, not the tokens, so that nobody can follow a token by its number. */
export function shufflePile(table: Table, pile: number): void {
  const { kinds, kindsByName } = table.rules.catalog;
  spend(table, kinds.length);
  for (const kind of kindsByName) {
    const tokens = tokensAt(table, pile, kind);
    const faces = tokens.map((token) => table.tokenFace[token]);
    table.chance.shuffle(faces);
    for (const [index, token] of tokens.entries()) {
      table.tokenFace[token] = faces[index];
      table.tokenSeen[token] = kinds[kind].table.faceDown ? 0 : FACE_UP | SEEN_BY_ALL;
    }
  }
}
