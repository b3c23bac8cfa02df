import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { useCopyWords } from '../details/use-own-copy.ts';
import { useEditing } from '../editing.ts';
import { markAsAdapted } from '../edits/details.ts';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';
import styles from './Layouts.module.css';
import { LayoutsButton } from './LayoutsButton.tsx';

export function LayoutManager(): ReactNode {
  const t = useTranslations('editor.layouts');
  const { layout, edit } = useEditing();
  const words = useCopyWords();
  const markChanged = (): void => edit((file, board) => markAsAdapted(board, file.title, words));
  return (
    <div className={styles.bar}>
      <LayoutSelect />
      <LayoutsButton />
      {layout.provenance?.kind === 'published' && (
        <p className={styles.published}>
          {t('published')}
          <Button variant="quiet" size="small" onClick={markChanged}>
            {t('markChanged')}
          </Button>
        </p>
      )}
    </div>
  );
}
