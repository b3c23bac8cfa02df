/** What the tables of tokens and of terrains share: texts and looks, as cells and back. */
import { isIconPath } from '../../../scenario-schema/convert/icon-path.ts';
import { type Cell, KEY, type Row } from '../../../scenario-schema/convert/table.ts';
import type { Icon, Text } from '../../../scenario-schema/format/basics.ts';
import type { IconName } from '../../../scenario-schema/format/names.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { isReserved } from '../../../scenario-schema/write/ids.ts';

/** The column of a text's translation. */
export function translationColumn(column: string, language: string): string {
  return `${column}:${language}`;
}

/** The text in the user's language under `column`, and each translation in a column of its own. */
export function textCells(column: string, text: Text | undefined, language: string): Row {
  const others = Object.entries(typeof text === 'object' ? text : {}).filter(([other]) => other !== language);
  return {
    [column]: textIn(text, language) || null,
    ...Object.fromEntries(others.map(([other, wording]) => [translationColumn(column, other), wording || null])),
  };
}

/** Languages that the row does not speak of stay as they are. */
export function textFrom(row: Row, column: string, text: Text | undefined, language: string): Text | undefined {
  const present = textCells(column, text, language);
  const changes = Object.entries(row).filter(
    ([id, cell]) => id.split(':')[0] === column && cell !== (present[id] ?? null),
  );
  if (changes.length === 0) return text;
  const wordings = {
    ...(typeof text === 'object' ? text : { [language]: text }),
    ...Object.fromEntries(changes.map(([id, cell]) => [id.split(':')[1] ?? language, cell])),
  };
  const kept = Object.entries(wordings).flatMap(([each, wording]) => (wording ? [[each, String(wording)]] : []));
  if (kept.length === 0) return undefined;
  return typeof text !== 'object' && kept.length === 1 && kept[0][0] === language
    ? kept[0][1]
    : Object.fromEntries(kept);
}

export function iconCell(icon: Icon | undefined): Cell {
  return typeof icon === 'object' ? icon.path : (icon ?? null);
}

export function iconFrom(cell: Cell | undefined): Icon | undefined {
  if (typeof cell !== 'string') return undefined;
  return isIconPath(cell) ? { path: cell } : (cell as IconName);
}

interface Look {
  icon?: Icon;
  color?: string;
}

export function lookCells({ icon, color }: Look): Row {
  return { icon: iconCell(icon), color: color ?? null };
}

export function setLook(look: Look, { icon, color }: Row): void {
  if (icon !== undefined && icon !== iconCell(look.icon)) look.icon = iconFrom(icon);
  if (color !== undefined) look.color = color === null ? undefined : String(color);
}

/** The id that each row stands for: its own, else that of an unclaimed row with its text, else one that `invent` makes. */
export function idsOf(
  rows: readonly Row[],
  present: readonly Row[],
  column: string,
  invent: (text: string, taken: readonly string[]) => string,
): string[] {
  const claimed = new Set(rows.flatMap((row) => row[KEY] ?? []).map(String));
  const known = present.map((row) => String(row[KEY]));
  return rows.map((row) => {
    if (row[KEY] && !isReserved(String(row[KEY]))) return String(row[KEY]);
    const text = String(row[column] ?? '');
    const isSame = (other: Row): boolean => String(other[column]).toLowerCase() === text.toLowerCase();
    const same = present.find((other) => !claimed.has(String(other[KEY])) && isSame(other));
    const id = same ? String(same[KEY]) : invent(text, [...known, ...claimed]);
    claimed.add(id);
    return id;
  });
}
