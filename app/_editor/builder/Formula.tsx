import { Keyboard, ListTree } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { Button } from '../../_ui/Button.tsx';
import { ExpressionField } from '../expression/ExpressionField.tsx';
import styles from './Builder.module.css';
import { LossDialog } from './LossDialog.tsx';
import { Menus, type MenusProps } from './Menus.tsx';
import { defaultFor, type Step } from './model/chain.ts';
import { useFocusAfter } from './use-focus.ts';

interface FormulaProps extends Omit<MenusProps, 'onChange'> {
  readonly source: string;
  /** Undefined when menus cannot show it. */
  readonly steps: readonly Step[] | undefined;
  readonly typed: boolean;
  /** Without a path it cannot be typed. */
  readonly path?: Path;
  readonly onChange: (source: string) => void;
  /** Hears of typing, and of the switch between typing and menus. */
  readonly onType: (source: string, typed: boolean) => void;
}

/** One expression, as menus or typed, with the button that switches between the two. */
export function Formula({ source, steps, typed, path, onType, ...menus }: FormulaProps): ReactNode {
  const t = useTranslations('editor.builder');
  const { label, slot, setting } = menus;
  const asMenus = steps !== undefined && !typed;
  const fresh = steps ? source : defaultFor(slot, setting);
  const [asking, setAsking] = useState(false);
  const losesText = !steps && source.trim() !== '';
  const [frame, focusAfter] = useFocusAfter<HTMLDivElement>();
  function switchWith(text: string): void {
    if (asMenus) focusAfter('textarea');
    onType(text, asMenus);
  }
  return (
    <div ref={frame} className={styles.formula}>
      {asMenus || !path ? (
        <div className={styles.chain}>
          <Menus {...menus} steps={steps ?? []} open />
        </div>
      ) : (
        <ExpressionField
          {...{ label, path }}
          hideLabel
          className={styles.typed}
          value={source}
          onChange={(text) => onType(text, true)}
        />
      )}
      {path && fresh !== undefined && (
        <Button
          variant="quiet"
          size="small"
          icon={asMenus ? Keyboard : ListTree}
          iconOnly
          onClick={() => (losesText ? setAsking(true) : switchWith(fresh))}
        >
          {t(asMenus ? 'typeIt' : steps ? 'useMenus' : 'restartMenus', { label })}
        </Button>
      )}
      {path && fresh !== undefined && (
        <LossDialog
          open={asking}
          title={t('restart.title')}
          onChange={() => onType(fresh, false)}
          onClose={() => setAsking(false)}
        >
          {t('restart.loses')}
        </LossDialog>
      )}
    </div>
  );
}
