import { useLocale, useTranslations } from 'next-intl';
import { KEY, type Row } from '../../../scenario-schema/convert/table.ts';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import { ICONS } from '../../../scenario-schema/format/names.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { translationColumn } from '../edits/table-rows.ts';
import type messages from './messages/en.json';
import type { SheetColumn, SheetRow } from './sheet/sheet.ts';

export type Heading = keyof typeof messages.tables.columns;

/** A file may bring a text in these, though the table has none in them yet. */
const LANGUAGES = ['en', 'es', 'ko', 'de', 'fr'];

/** A row that a table always has. It also goes by its title in other languages. */
export interface GivenRow extends Pick<SheetRow, 'key' | 'label' | 'picture' | 'hideLabel'> {
  readonly names?: readonly string[];
}

export function namesOf(text: Text | undefined): string[] {
  return typeof text === 'object' ? Object.values(text) : text ? [text] : [];
}

interface Columns {
  named(id: Heading): Pick<SheetColumn, 'id' | 'names'>;
  /** The first column of a table whose rows are given. */
  key(heading: Heading, rows: readonly GivenRow[]): SheetColumn;
  readonly looks: readonly SheetColumn[];
  /** What a file holds besides the columns on screen: the translations of a text, and each row's id. */
  unseen(text: Heading, rows: readonly Row[]): SheetColumn[];
}

/** Columns that several tables have. */
export function useColumns(): Columns {
  const t = useTranslations('editor.tables');
  const locale = useLocale();
  const terms = useTerms();
  const named: Columns['named'] = (id) => ({ id, names: [t(`columns.${id}`)] });
  return {
    named,
    key: (heading, rows) => ({
      id: KEY,
      names: [t(`columns.${heading}`), heading],
      type: 'choice',
      required: true,
      choices: rows.map(({ key, label, names = [label] }) => ({ id: key, names })),
    }),
    looks: [
      { ...named('icon'), type: 'icon', choices: ICONS.map((id) => ({ id, names: [terms.icon(id)] })) },
      { ...named('color'), type: 'color' },
    ],
    unseen: (text, rows) => {
      const used = rows.flatMap((row) => Object.keys(row).flatMap((column) => column.split(':')[1] ?? []));
      const translations = [...new Set([...LANGUAGES, ...used])].filter((language) => language !== locale);
      return [
        ...translations.map(
          (language): SheetColumn => ({
            id: translationColumn(text, language),
            names: [t('translation', { column: t(`columns.${text}`), language })],
            type: 'text',
            hidden: true,
          }),
        ),
        { ...named(KEY), type: 'id', hidden: true },
      ];
    },
  };
}
