/** The boxes that the user owns, as the shelf keeps them. */
import { parse } from 'jsonc-parser';
import {
  type Box,
  type BoxCatalog,
  type Contents,
  corrected,
  STANDARD_BOXES,
} from '../../../engine/analysis/boxes/box.ts';
import { itemsAt, valueAt } from '../../../scenario-schema/read/json-value.ts';
import catalog from './catalog.json';

export const CATALOG: BoxCatalog = { ...catalog, boxes: [...STANDARD_BOXES, ...catalog.boxes] };
export const MOST_OF_A_PART = 999;

export interface Collection {
  readonly owned: readonly string[];
  /** By box. */
  readonly corrections: Readonly<Record<string, Contents | undefined>>;
}

/** The text may come from a backup that was damaged or edited: what makes no sense is left out. */
export function readCollection(text: string | undefined): Collection {
  if (text === undefined) return { owned: [CATALOG.boxes[0].id], corrections: {} };
  const stored: unknown = parse(text);
  const correctionsOf = ({ id, contents }: Box): Contents =>
    Object.fromEntries(
      Object.keys(contents).flatMap((key) => {
        const count = valueAt(stored, ['corrections', id, key]);
        const isCount = typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= MOST_OF_A_PART;
        return isCount ? [[key, count]] : [];
      }),
    );
  return {
    owned: CATALOG.boxes.map(({ id }) => id).filter((id) => itemsAt(stored, ['owned']).includes(id)),
    corrections: Object.fromEntries(CATALOG.boxes.map((box) => [box.id, correctionsOf(box)])),
  };
}

export function boxesOf({ corrections }: Collection): Box[] {
  return CATALOG.boxes.map((box) => corrected(box, corrections[box.id]));
}
