/** Kinds of token, and their faces. */

import { knownNamesOf } from '../../../scenario-schema/check/known-names.ts';
import { KEY, type Row } from '../../../scenario-schema/convert/table.ts';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Overlay, TokenFace } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { addPile, setOverlayPart } from './overlay-parts.ts';
import { type Face, faceCountOf, mixOf, setFaceCount, setOption } from './overlays.ts';
import { kindOf, removeTokens } from './placements.ts';
import { mostBy } from './records.ts';
import { droppingRulings } from './rulings.ts';
import { idsOf, lookCells, setLook, textCells, textFrom } from './table-rows.ts';

/** One kind of token, in the overlay that declares it. */
export interface Kind {
  readonly scenario: Scenario;
  readonly overlay: Overlay;
  readonly kind: string;
}

function facesOf({ overlay, kind }: Kind): Record<string, TokenFace> {
  return overlay.tokens?.[kind].faces ?? {};
}

function mixesOf({ overlay, kind }: Kind): string[] {
  const options = Object.entries(overlay.options ?? {});
  return options.flatMap(([name, { type, token }]) => (type === 'mix' && token === kind ? name : []));
}

/** It starts with one face, so that there is a token to place. */
export function addTokenKind(scenario: Scenario, overlay: Overlay, title: string): string {
  const kind = idFrom(title, knownNamesOf(scenario).lists.kind, 'token');
  const table = { title, faces: { [kind]: { count: 1, text: title } } };
  setOverlayPart(overlay, 'tokens', { ...overlay.tokens, [kind]: table });
  return kind;
}

/** Its tokens leave every board, and an option that mixes its faces goes too. */
export function removeTokenKind(of: Kind): void {
  const { scenario, overlay, kind } = of;
  for (const layout of scenario.layouts) removeTokens(layout, (token) => kindOf(token) === kind);
  for (const name of mixesOf(of)) {
    setOption(scenario, overlay, name, undefined);
    setOverlayPart(overlay, 'options', without(overlay.options, name));
  }
  droppingRulings(scenario, () => setOverlayPart(overlay, 'tokens', without(overlay.tokens, kind)));
}

function without<T>(table: Record<string, T> = {}, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));
}

/** A pile of its own, under the title given. */
export function addPileFor({ scenario, overlay, kind }: Kind, title: string): void {
  Object.assign(overlay.tokens?.[kind] ?? {}, { pile: addPile(scenario, overlay, title) });
}

function leaveMixes(of: Kind, face: string): void {
  for (const name of mixesOf(of)) {
    delete mixOf(of.scenario, of.overlay, name)[face];
    delete (of.overlay.options?.[name].default as Record<string, number> | undefined)?.[face];
  }
}

/** A placed token that had this face stays, and is dealt another. */
export function removeFace(of: Kind, face: string): void {
  const { scenario, overlay, kind } = of;
  const joins = overlay.tokens?.[kind].joins;
  if (joins?.filled) joins.filled = joins.filled.filter((other) => other !== face);
  for (const token of scenario.layouts.flatMap(({ tokens = {} }) => Object.values(tokens).flat())) {
    if (typeof token === 'object' && token.kind === kind && token.face === face) delete token.face;
  }
  leaveMixes(of, face);
  delete facesOf(of)[face];
}

export function setCountOfFace(of: Kind, face: string, count: number | string): void {
  const which: Face = { kind: of.kind, face };
  if (count === faceCountOf(of.scenario, of.overlay, which)) return;
  // A mix holds plain numbers only.
  if (typeof count === 'string') leaveMixes(of, face);
  setFaceCount(of.scenario, of.overlay, which, count);
}

export function faceRows(of: Kind, language: string): Row[] {
  return Object.entries(facesOf(of)).map(([id, face]) => ({
    [KEY]: id,
    ...textCells('text', face.text, language),
    count: faceCountOf(of.scenario, of.overlay, { kind: of.kind, face: id }),
    value: face.value ?? null,
    ...lookCells(face),
    effects: face.do?.length ? JSON.stringify(face.do) : null,
  }));
}

/** Changes the faces that the rows stand for, and adds the rest. A `whole` table also removes those that it lacks. */
export function setFaceRows(of: Kind, rows: readonly Row[], language: string, whole: boolean): void {
  const faces = facesOf(of);
  const ids = idsOf(rows, faceRows(of, language), 'text', (text, taken) => idFrom(text, taken, 'face'));
  for (const [index, row] of rows.entries()) {
    const id = ids[index];
    if (!Object.hasOwn(faces, id)) faces[id] = { count: 1 };
    const face = faces[id];
    const { count, value, effects } = row;
    if (typeof count === 'number' || typeof count === 'string') setCountOfFace(of, id, count);
    if (value !== undefined) face.value = (value as number | string | null) ?? undefined;
    face.text = textFrom(row, 'text', face.text, language);
    setLook(face, row);
    if (effects !== undefined) face.do = effects === null ? undefined : JSON.parse(String(effects));
  }
  if (whole) for (const id of Object.keys(faces)) if (!ids.includes(id)) removeFace(of, id);
}

export interface TokenTotals {
  readonly count: number;
  readonly placed: number;
  /** How many more of each face would let the board be laid. */
  readonly lacking: ReadonlyMap<string, number>;
}

/** `counts` is what each face comes to. Places that name a face come first; the rarest faces make up the rest. */
export function tokenTotals(layout: Layout, kind: string, counts: ReadonlyMap<string, number>): TokenTotals {
  const placed = Object.values(layout.tokens ?? {}).flatMap((tokens) => tokens.filter((each) => kindOf(each) === kind));
  const named = (face: string): number =>
    placed.filter((each) => typeof each === 'object' && each.face === face).length;
  const wanted = new Map([...counts].map(([face, count]) => [face, Math.max(count, named(face))]));
  const total = (table: ReadonlyMap<string, number>): number => sumOf(table.values());
  for (let left = placed.length - total(wanted); left > 0; left--) {
    const rarest = mostBy([...wanted], ([, count]) => -count);
    if (rarest) wanted.set(rarest[0], rarest[1] + 1);
  }
  const more = [...wanted].map(([face, count]): [string, number] => [face, count - (counts.get(face) ?? 0)]);
  return { count: total(counts), placed: placed.length, lacking: new Map(more.filter(([, count]) => count > 0)) };
}

export function fitTokens(of: Kind, { lacking }: TokenTotals): void {
  for (const [face, more] of lacking) {
    const count = faceCountOf(of.scenario, of.overlay, { kind: of.kind, face });
    setCountOfFace(of, face, typeof count === 'number' ? count + more : `(${count}) + ${more}`);
  }
}
