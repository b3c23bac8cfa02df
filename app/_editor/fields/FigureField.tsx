import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Figures } from '../../../engine/setup/figures.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useEditing } from '../editing.ts';
import { byKnights, byPlayerCount, isPlainFigure, KNIGHTS } from '../edits/settings.ts';
import styles from './Form.module.css';
import { FormulaField } from './FormulaField.tsx';
import { type FigureLabeling, PlayerFigures } from './PlayerFigures.tsx';
import { figureByPlayers } from './use-figures.ts';

interface FigureFieldProps extends FigureLabeling {
  /** As the file has it: a number, or an expression. */
  readonly value: number | string;
  /** Where it is in the file, which decides what an expression can read. */
  readonly path: Path;
  /** Offers a figure of its own for Cities & Knights even while the two agree. */
  readonly pairable?: boolean;
  /** Finds what it comes to at one table. */
  readonly resolve: (figures: Figures) => unknown;
  readonly onChange: (value: number | string) => void;
}

/** A number in the file. An expression of the player count, or of Cities & Knights, shows as plain figures. */
export function FigureField({ value, path, pairable, resolve, onChange, ...field }: FigureFieldProps): ReactNode {
  const t = useTranslations('editor.fields');
  const terms = useTerms();
  const { scenario } = useEditing();
  // The kind of field must not change under the fingers of someone who is typing in it.
  const [held, hold] = useState<'formula' | 'pair'>();
  const resolved = (expansion?: Expansion): Map<number, number> => figureByPlayers(scenario, resolve, expansion);
  const values =
    typeof value === 'number' ? new Map(playerCountsOf(scenario).map((players) => [players, value])) : resolved();
  const namesKnights = String(value).includes(KNIGHTS);
  const isPair = scenario.expansions?.[KNIGHTS] === 'optional' && (pairable || namesKnights || held === 'pair');
  const knightly = isPair ? resolved(KNIGHTS) : values;

  if (held === 'formula' || (typeof value === 'string' && !(values.size && knightly.size && isPlainFigure(value)))) {
    const retype = (typed: string): void =>
      onChange(/^\d+$/.test(typed) && +typed >= field.min && +typed <= field.max ? +typed : typed);
    return (
      <FormulaField
        label={field.label}
        hideLabel={field.hideLabel}
        path={path}
        value={String(value)}
        onChange={retype}
        onFocus={() => hold('formula')}
        onBlur={() => hold(undefined)}
      />
    );
  }
  if (!isPair || knightly.size === 0) return <PlayerFigures {...field} values={values} onChange={onChange} />;

  function setPair(without: number | string, withKnights: number | string): void {
    hold('pair');
    onChange(byKnights(without, withKnights));
  }
  return (
    <div className={styles.variants}>
      <PlayerFigures {...field} values={values} onChange={(figure) => setPair(figure, byPlayerCount(knightly))} />
      <PlayerFigures
        {...field}
        label={t('withExpansion', { label: field.label, expansion: terms.expansion(KNIGHTS) })}
        hideLabel={false}
        values={knightly}
        onChange={(figure) => setPair(byPlayerCount(values), figure)}
      />
    </div>
  );
}
