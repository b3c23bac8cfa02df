import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Rulebook } from '../../../engine/rulebook/document.ts';
import { flagsOf, flagsUsedIn, KEY_ANCHOR } from '../../../engine/rulebook/page/flags.ts';
import { SectionView } from '../../_reference/page/DocumentView.tsx';
import { FlagKey, Flags } from '../../_reference/page/Flags.tsx';
import { PassageView } from '../../_reference/page/PassageView.tsx';
import { useReading } from '../../_reference/page/reading.ts';
import { type Frame, Sheet } from '../paper/Sheet.tsx';
import { SheetHeading } from './SheetHeading.tsx';
import styles from './Sheets.module.css';

interface RulesSheetProps {
  readonly frame: Frame;
  readonly book: Rulebook;
  readonly table: string;
}

export function RulesSheet({ frame, book, table }: RulesSheetProps): ReactNode {
  const title = useTranslations('reference')('pageTitle', { title: book.title });
  const flags = flagsUsedIn(book);
  const key = { anchor: KEY_ANCHOR, title: useReading().words.key, blocks: [], sections: [] };
  return (
    <Sheet {...frame} label={title} className={styles.rules}>
      <SheetHeading title={title}>{table}</SheetHeading>
      <p>
        <span lang={book.lang}>{book.summary}</span>
        <Flags flags={flagsOf(book)} />
      </p>
      {book.target && <PassageView passage={book.target} />}
      {book.sections.map((section) => (
        <SectionView key={section.anchor} section={section} level={3} depth={0} />
      ))}
      {flags.length > 0 && (
        <SectionView section={key} level={3} depth={0}>
          <FlagKey flags={flags} />
        </SectionView>
      )}
    </Sheet>
  );
}
