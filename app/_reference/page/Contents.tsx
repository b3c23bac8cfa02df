import { BookOpen, Calculator, List, ScrollText, Search, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useId } from 'react';
import type { Section } from '../../../engine/rulebook/document.ts';
import { openSearch } from '../../_search/open-search.ts';
import { classNames } from '../../_ui/class-names.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { AID_ANCHOR } from './AidView.tsx';
import styles from './Contents.module.css';
import { OtherLanguages } from './OtherLanguages.tsx';
import { useReading } from './reading.ts';
import { TABLE_ANCHOR } from './TableChoice.tsx';

export const BOOK_ANCHOR = 'full-rules';

function Entries({
  sections,
  within,
}: {
  readonly sections: readonly Section[];
  readonly within?: boolean;
}): ReactNode {
  return (
    <ul>
      {sections.map(({ anchor, title, lang, sections: inner }) => (
        <li key={anchor}>
          <a href={`#${anchor}`} lang={lang} className={within ? styles.part : styles.chapter}>
            {title}
          </a>
          {!within && inner.length > 0 && <Entries sections={inner} within />}
        </li>
      ))}
    </ul>
  );
}

function closeOnLink({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest('a')) currentTarget.hidePopover?.();
}

interface ContentsProps {
  readonly sections: readonly Section[];
  /** A standard book has no table, and so no aid. */
  readonly players?: number;
  readonly aidTitle?: string;
  /** The rules are the whole page, so an address can name a place in them. */
  readonly standalone: boolean;
  readonly onScore?: () => void;
}

/** Beside the text on a wide screen. On a narrow one, a bar that stays under the thumb and opens the list. */
export function Contents({ sections, players, aidTitle, standalone, onScore }: ContentsProps): ReactNode {
  const t = useTranslations('reference');
  const { words } = useReading();
  const id = useId();
  return (
    <nav aria-label={words.contents} className={styles.contents}>
      <div className={styles.bar}>
        <button type="button" popoverTarget={id} className={styles.narrow}>
          <Icon of={List} /> {words.contents}
        </button>
        <button type="button" className={classNames(styles.narrow, styles.scripted)} onClick={() => openSearch()}>
          <Icon of={Search} /> {t('search')}
        </button>
        {aidTitle && (
          <>
            <a href={`#${AID_ANCHOR}`} data-while="book">
              <Icon of={ScrollText} /> {aidTitle}
            </a>
            <a href={`#${BOOK_ANCHOR}`} data-while="aid">
              <Icon of={BookOpen} /> {t('fullRules')}
            </a>
            {onScore && (
              <button type="button" className={styles.scripted} onClick={onScore}>
                <Icon of={Calculator} /> {t('score.open')}
              </button>
            )}
            <a href={`#${TABLE_ANCHOR}`} className={styles.narrow}>
              <Icon of={Users} /> {t('playerCount', { players: players ?? 0 })}
            </a>
          </>
        )}
      </div>
      {/* biome-ignore lint/a11y: it only hears the clicks of its links, which keys make too */}
      <div id={id} popover="auto" className={styles.list} onClick={closeOnLink}>
        {standalone && <OtherLanguages />}
        <Entries sections={sections} />
      </div>
    </nav>
  );
}
