import { useFormatter, useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useId, useSyncExternalStore } from 'react';
import { PAPER_SIZES, type Paper, roomOn } from '../../../engine/print/paper.ts';
import { classNames } from '../../_ui/class-names.ts';
import { type PageLines, pageRule } from './page-rule.ts';
import styles from './Sheet.module.css';
import { shortened } from './shortened.ts';

/** What every page says of where it comes from. */
export interface Imprint {
  readonly title: string;
  readonly authors: readonly string[];
  readonly fingerprint: string;
}

export interface Frame {
  readonly paper: Paper;
  readonly imprint: Imprint;
}

interface SheetProps extends Frame {
  /** Its accessible name. */
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** In widths of a Latin letter: what fits a line of the head. */
const LINE_LENGTH = 100;

const never = (): (() => void) => () => undefined;

/** Starts a new page, and runs over as many as its content needs. Each has the head and the foot. */
export function Sheet({ paper, imprint, label, className, children }: SheetProps): ReactNode {
  const t = useTranslations('print.frame');
  const format = useFormatter();
  const name = `sheet${useId().replace(/\W/g, '')}`;
  const marginBoxes = useSyncExternalStore(
    never,
    () => 'CSSMarginRule' in window,
    () => true,
  );
  const authors = format.list(imprint.authors);
  const lines: PageLines = {
    title: shortened(imprint.title, LINE_LENGTH),
    authors: authors && shortened(t('authors', { authors }), LINE_LENGTH),
    fingerprint: t('fingerprint', { code: imprint.fingerprint }),
    notice: t('notice'),
  };
  const sizes = {
    page: name,
    '--paper-width': `${PAPER_SIZES[paper].width}mm`,
    '--paper-height': `${PAPER_SIZES[paper].height}mm`,
    '--room-width': `${roomOn(paper).width}mm`,
    '--room-height': `${roomOn(paper).height}mm`,
  } as CSSProperties;
  return (
    <section aria-label={label} className={styles.sheet} style={sizes} data-sheet data-margin-boxes={marginBoxes}>
      <style>{pageRule(name, paper, lines, marginBoxes)}</style>
      {/* A table, since a browser without margin boxes repeats its head and foot on each page. */}
      <table role="presentation" className={styles.frame}>
        <thead>
          <tr>
            <td>
              <div className={styles.head}>
                <span>
                  {lines.title}
                  {lines.authors && <br />}
                  {lines.authors}
                </span>
                <span>{lines.fingerprint}</span>
              </div>
            </td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>
              <div className={classNames(styles.content, className)}>{children}</div>
            </td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <td>
              <div className={styles.foot}>{lines.notice}</div>
            </td>
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
