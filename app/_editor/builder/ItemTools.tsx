import { ArrowDown, ArrowUp, Copy, type LucideIcon, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import styles from './Builder.module.css';

export type Tool = 'up' | 'down' | 'duplicate' | 'remove';

const ICONS: Record<Tool, LucideIcon> = { up: ArrowUp, down: ArrowDown, duplicate: Copy, remove: Trash2 };

export function applyTool<T>(items: readonly T[], index: number, tool: Tool, copy: T = items[index]): T[] {
  if (tool === 'duplicate') return items.toSpliced(index + 1, 0, copy);
  const others = items.toSpliced(index, 1);
  return tool === 'remove' ? others : others.toSpliced(index + (tool === 'up' ? -1 : 1), 0, items[index]);
}

/** Where the focus goes after a tool, in a frame that holds the list and then the button that adds to it. */
export function focusAfterTool(index: number, tool: Tool): string[] {
  const toolAt = (position: number): string =>
    `> ol > li:nth-child(${position + 1}) > div > div > [data-tool="${tool}"]`;
  if (tool === 'remove') return [`> ol > li:nth-child(${index + 1}) :is(button, select)`, '> div > button'];
  return [toolAt(index + (tool === 'up' ? -1 : 1))];
}

interface ItemToolsProps {
  readonly name: string;
  readonly index: number;
  readonly count: number;
  /** The list may not grow. */
  readonly full?: boolean;
  readonly onUse: (tool: Tool) => void;
}

export function ItemTools({ name, index, count, full, onUse }: ItemToolsProps): ReactNode {
  const t = useTranslations('editor.builder');
  const blocked = { up: index === 0, down: index === count - 1, duplicate: full, remove: false };
  const tools = (Object.keys(ICONS) as Tool[]).filter((tool) => count > 1 || (tool !== 'up' && tool !== 'down'));
  return (
    <div className={styles.tools}>
      {tools.map((tool) => (
        <Button
          key={tool}
          variant="quiet"
          size="small"
          icon={ICONS[tool]}
          iconOnly
          data-tool={tool}
          aria-disabled={blocked[tool]}
          onClick={() => blocked[tool] || onUse(tool)}
        >
          {t(tool, { name })}
        </Button>
      ))}
    </div>
  );
}
