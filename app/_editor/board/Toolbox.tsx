import { Anchor, ChessPawn, Eraser, EyeOff, Gem, Hash, LandPlot, type LucideIcon, Plus, Trees } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import type { Brush, Tool } from '../edits/brushes.ts';
import { addRegion } from '../edits/hexes.ts';
import styles from './BoardTab.module.css';
import type { Palettes } from './use-palettes.tsx';

const TOOL_ICONS: Record<Tool, LucideIcon> = {
  terrain: Trees,
  number: Hash,
  region: LandPlot,
  faceDown: EyeOff,
  harbor: Anchor,
  token: Gem,
  figure: ChessPawn,
  erase: Eraser,
};
const TOOLS = Object.keys(TOOL_ICONS) as Tool[];
const PLACE_KINDS = ['hex', 'corner', 'edge'] as const;

interface ChoiceProps {
  readonly group: string;
  readonly checked: boolean;
  readonly onPick: () => void;
  readonly children: ReactNode;
}

/** A real radio button, so that a group is one tab stop and the arrow keys move within it. */
function Choice({ group, checked, onPick, children }: ChoiceProps): ReactNode {
  return (
    <label className={styles.choice}>
      <input type="radio" name={group} checked={checked} onChange={onPick} />
      {children}
    </label>
  );
}

interface ToolboxProps {
  readonly brush: Brush;
  readonly palettes: Palettes;
  readonly onBrush: (brush: Brush) => void;
}

export function Toolbox({ brush, palettes, onBrush }: ToolboxProps): ReactNode {
  const t = useTranslations('editor.board');
  const { edit } = useEditing();
  const group = useId();
  const lastUsed = useRef(new Map<Tool, Brush>());
  const swatches = palettes[brush.tool];
  const lacksTokens = brush.tool === 'token' && swatches.length === 1;

  function pickTool(tool: Tool): void {
    lastUsed.current.set(brush.tool, brush);
    onBrush(lastUsed.current.get(tool) ?? palettes[tool][0].brush);
  }

  return (
    <div className={styles.toolbox}>
      <div role="radiogroup" aria-label={t('tool')} className={styles.tools}>
        {TOOLS.map((tool) => (
          <Choice key={tool} group={`${group}tool`} checked={tool === brush.tool} onPick={() => pickTool(tool)}>
            <Icon of={TOOL_ICONS[tool]} />
            {t(`tools.${tool}`)}
          </Choice>
        ))}
      </div>
      {swatches.length > 1 && (
        <div role="radiogroup" aria-label={t('brush')} className={styles.palette} data-tool={brush.tool}>
          {swatches.map((swatch) => (
            <Choice
              key={`${brush.tool}/${swatch.brush.value ?? ''}`}
              group={`${group}brush`}
              checked={swatch.brush.value === brush.value}
              onPick={() => onBrush(swatch.brush)}
            >
              <span className={styles.picture}>{swatch.picture}</span>
              <span className={swatch.hideLabel ? 'visually-hidden' : undefined}>{swatch.label}</span>
            </Choice>
          ))}
        </div>
      )}
      {brush.tool === 'region' && (
        <Button
          size="small"
          icon={Plus}
          onClick={() => edit((_, layout) => onBrush({ tool: 'region', value: addRegion(layout) }))}
        >
          {t('newRegion')}
        </Button>
      )}
      {brush.tool === 'token' && brush.value !== undefined && (
        <Select
          label={t('placeOn')}
          value={brush.on}
          options={PLACE_KINDS.map((value) => ({ value, label: t(`placeKinds.${value}`) }))}
          onChange={(on) => onBrush({ ...brush, on })}
        />
      )}
      <p className={styles.hint}>{lacksTokens ? t('noTokens') : t(`hints.${brush.tool}`)}</p>
    </div>
  );
}
