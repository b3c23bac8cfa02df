/** A command is declared once, and serves the toolbars, the keys and the help sheet. */
import type { LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, type RefObject, useEffect, useEffectEvent } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { partsOf, shortcutOf } from './keys.ts';

export type CommandGroup = 'tools' | 'painting' | 'selection' | 'view';

export interface Command {
  readonly id: string;
  readonly group: CommandGroup;
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly keys?: readonly string[];
  readonly disabled?: boolean;
  /** Only for one that is switched on and off. */
  readonly pressed?: boolean;
  run(): void;
}

const NAMED_KEYS = ['Mod', 'Shift', 'Enter', 'Space', 'Escape', 'Delete', 'Backspace'] as const;
const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowUp: '↑', ArrowDown: '↓', ArrowRight: '→' };

/** The keys of a shortcut, as they are printed on the keyboard. */
export function useKeyCaps(): (shortcut: string) => string[] {
  const t = useTranslations('editor.board.keys');
  const capOf = (key: string): string => {
    if (key === 'Mod' && /Mac|iPhone|iPad/.test(navigator.userAgent)) return '⌘';
    const named = NAMED_KEYS.find((each) => each === key);
    return named ? t(named) : (ARROWS[key] ?? key);
  };
  return (shortcut) => partsOf(shortcut).map(capOf);
}

export function useTooltip(): (command: Pick<Command, 'label' | 'keys'>) => string {
  const t = useTranslations('editor.board');
  const capsOf = useKeyCaps();
  return ({ label, keys }) => (keys ? t('withKeys', { label, keys: capsOf(keys[0]).join('+') }) : label);
}

interface CommandButtonsProps {
  readonly commands: readonly Command[];
  readonly ids: readonly string[];
  readonly labeled?: boolean;
}

export function CommandButtons({ commands, ids, labeled }: CommandButtonsProps): ReactNode {
  const tooltipOf = useTooltip();
  return ids
    .flatMap((id) => commands.find((command) => command.id === id) ?? [])
    .map((command) => (
      <Button
        key={command.id}
        size="small"
        variant="quiet"
        icon={command.icon}
        iconOnly={!labeled}
        title={tooltipOf(command)}
        aria-pressed={command.pressed}
        // Not `disabled`, which would drop the focus from a button that has just done its work.
        aria-disabled={command.disabled || undefined}
        onClick={() => command.disabled || command.run()}
      >
        {command.label}
      </Button>
    ));
}

const KEEPS_KEYS = 'dialog, textarea, select, input:not([type="checkbox"], [type="radio"])';

/** Keys work while the focus is in `scope`, on its tab or nowhere, but not in a field or a dialog. */
export function useCommandKeys(commands: readonly Command[], scope: RefObject<HTMLElement | null>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element) || target.closest(KEEPS_KEYS)) return;
    const isNear = scope.current?.contains(target) || target.contains(scope.current) || target.matches('[role="tab"]');
    const shortcut = shortcutOf(event);
    const command = commands.find(({ keys, disabled }) => !disabled && keys?.includes(shortcut));
    // Words that the user has marked are theirs to copy.
    if (!isNear || !command || (shortcut === 'Mod+C' && getSelection()?.toString())) return;
    event.preventDefault();
    command.run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return (): void => removeEventListener('keydown', listener);
  }, []);
}
