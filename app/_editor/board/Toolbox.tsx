import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { Icon } from '../../_ui/Icon.tsx';
import { useTooltip } from './commands.tsx';
import styles from './Toolbox.module.css';
import type { BrushChoice } from './use-brush.ts';

interface ChoiceProps {
  readonly group: string;
  readonly checked: boolean;
  readonly title?: string;
  readonly onPick: () => void;
  readonly children: ReactNode;
}

/** A real radio button, so that a group is one tab stop and the arrow keys move within it. */
function Choice({ group, checked, title, onPick, children }: ChoiceProps): ReactNode {
  return (
    <label className={styles.choice} title={title}>
      <input type="radio" name={group} checked={checked} onChange={onPick} />
      {children}
    </label>
  );
}

/** The tools, and the brushes of the one in hand. */
export function Toolbox({ brush, swatches, commands, pick }: BrushChoice): ReactNode {
  const t = useTranslations('editor.board');
  const tooltipOf = useTooltip();
  const group = useId();
  return (
    <>
      <div role="radiogroup" aria-label={t('tool')} className={styles.tools}>
        {commands
          .filter((command) => command.group === 'tools')
          .map((tool) => (
            <Choice
              key={tool.id}
              group={`${group}tool`}
              checked={tool.pressed === true}
              title={tooltipOf(tool)}
              onPick={tool.run}
            >
              {tool.icon && <Icon of={tool.icon} />}
              {tool.label}
            </Choice>
          ))}
      </div>
      {swatches.some((swatch) => swatch.brush.value !== undefined) && (
        <div role="radiogroup" aria-label={t('brush')} className={styles.palette} data-tool={brush.tool}>
          {swatches.map((swatch) => (
            <Choice
              key={`${brush.tool}/${swatch.brush.value ?? ''}`}
              group={`${group}brush`}
              checked={swatch.brush.value === brush.value}
              onPick={() => pick(swatch.brush)}
            >
              <span className={styles.picture}>{swatch.picture}</span>
              <span className={swatch.hideLabel ? 'visually-hidden' : undefined}>{swatch.label}</span>
            </Choice>
          ))}
        </div>
      )}
    </>
  );
}
