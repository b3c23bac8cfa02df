import { useLocale } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import type { Passage, Reference } from '../../../engine/rulebook/document.ts';
import { type Flag, flagsOf, flagsOfNote } from '../../../engine/rulebook/page/flags.ts';
import { assetUrl, routesFor } from '../../_ui/routes.ts';
import { Flags } from './Flags.tsx';
import styles from './Passage.module.css';
import { useReading } from './reading.ts';

/** A plain link, so that it serves without a script. The page hears the click, and copies. */
export function CopyLink({ anchor }: { readonly anchor?: string }): ReactNode {
  const { copyLabel } = useReading();
  if (anchor === undefined || copyLabel === undefined) return null;
  // biome-ignore lint/a11y/useAnchorContent: its icon is drawn by the style sheet, as a page has hundreds
  return <a href={`#${anchor}`} className={styles.copy} aria-label={copyLabel} data-copy={anchor} />;
}

function Link({ to: { anchor, title, book, lang } }: { readonly to: Reference }): ReactNode {
  const routes = routesFor(useLocale());
  return (
    <a href={`${book ? assetUrl(routes.rules(book)) : ''}#${anchor}`} lang={lang} className={styles.reference}>
      {title}
    </a>
  );
}

interface PassageProps {
  readonly passage: Passage;
  readonly as?: 'div' | 'li';
  readonly flags?: readonly Flag[];
  readonly className?: string;
}

export function PassageView({
  passage,
  as: Box = 'div',
  flags = flagsOf(passage),
  className,
}: PassageProps): ReactNode {
  const { anchor, lead, text, lang, replaced, changes = [], notes = [] } = passage;
  const Text = replaced ? 's' : 'span';
  // A note's lead may name the language of its text.
  const leadLang = flags.includes('untranslated') ? (passage.leadLang ?? lang) : undefined;
  return (
    <Box id={anchor} className={className} data-rule={anchor && ''}>
      {(lead || text || flags.length > 0) && (
        <p>
          {lead && (
            <strong lang={leadLang} className={/\p{P}$/u.test(lead) ? undefined : styles.lead}>
              {lead}
            </strong>
          )}{' '}
          {lang || replaced ? (
            <Text lang={lang} className={replaced ? styles.struck : undefined}>
              {text}
            </Text>
          ) : (
            text
          )}
          <Flags flags={flags} />
          <CopyLink anchor={anchor} />
        </p>
      )}
      {changes.map(({ label, rules }, index) => (
        <p key={label} className={replaced && index === 0 ? styles.replacement : styles.change}>
          {label}
          {rules.map((rule) => (
            <Fragment key={`${rule.book}#${rule.anchor}`}>
              {' '}
              <Link to={rule} />
            </Fragment>
          ))}
        </p>
      ))}
      {notes.map((note, index) => (
        <PassageView key={note.anchor ?? index} passage={note} flags={flagsOfNote(note)} className={styles.note} />
      ))}
    </Box>
  );
}
