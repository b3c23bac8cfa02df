import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { NUMBERS } from '../../../scenario-schema/format/names.ts';
import { Field } from '../../_ui/Field.tsx';
import { useEditing } from '../editing.ts';
import { parseOrder } from '../edits/regions.ts';
import styles from './sheet/Sheet.module.css';
import { useTransfer } from './sheet/use-transfer.tsx';
import { useColumns } from './use-columns.ts';

const CHOICES = NUMBERS.map((number) => ({ id: String(number), names: [String(number)] }));

interface NumberOrderProps {
  readonly title: string;
  readonly fullTitle: string;
  readonly path: string;
  readonly order: readonly number[];
  readonly setOrder: (layout: Layout, order: number[]) => void;
  readonly children: ReactNode;
}

/** Numbers that are laid in order are a list: typed or pasted on screen, and one column in a file. */
export function NumberOrder({ order, setOrder, path, children, ...titles }: NumberOrderProps): ReactNode {
  const t = useTranslations('editor.tables');
  const { edit } = useEditing();
  const columns = useColumns();
  const [typed, setTyped] = useState<string>();
  const { heading, outcome } = useTransfer({
    ...titles,
    columns: [{ ...columns.named('number'), type: 'choice', choices: CHOICES, required: true }],
    rows: order.map((number) => ({ cells: { number: String(number) } })),
    apply: (rows, { layout }) =>
      setOrder(
        layout,
        rows.map(({ number }) => Number(number)),
      ),
  });
  function type(text: string): void {
    setTyped(text);
    const numbers = parseOrder(text);
    if (numbers && numbers.length <= LIMITS.hexes) edit((_, layout) => setOrder(layout, numbers));
  }
  return (
    <div className={styles.sheet} data-path={path}>
      {heading}
      <Field
        label={t('order')}
        multiline
        help={t('orderHelp')}
        error={typed === undefined || parseOrder(typed) ? undefined : t('orderFault')}
        value={typed ?? order.join(', ')}
        onChange={type}
        onBlur={() => setTyped(undefined)}
      />
      {children}
      {outcome}
    </div>
  );
}
