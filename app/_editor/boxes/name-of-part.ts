import type { Part } from '../../../engine/analysis/boxes/parts.ts';
import type { Terms, Translate } from '../../../engine/picture/terms.ts';
import type { Cell } from '../../../engine/rulebook/document.ts';
import { cellOfPart } from '../../../engine/rulebook/part-cell.ts';

/** `t` words `editor.boxes`. */
export function nameOfPart({ group, id }: Pick<Part, 'group' | 'id'>, terms: Terms, t: Translate): Cell {
  if (group === 'thing') return { text: t(`things.${id}`) };
  const cell = cellOfPart(group, id, terms);
  return group === 'number' ? { ...cell, text: t('numberToken', { number: id }) } : cell;
}
