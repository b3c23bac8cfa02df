'use client';
import { Printer, Scale } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { lazy, type MouseEvent, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { flagsOf, flagsUsedIn, KEY_ANCHOR } from '../../../engine/rulebook/page/flags.ts';
import type { RulesPage } from '../../../engine/rulebook/page/rules-page.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { Fingerprint } from '../../_share/Fingerprint.tsx';
import { ShareButton } from '../../_share/ShareButton.tsx';
import type { Subject } from '../../_share/shared.ts';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { queryOf } from '../../_ui/routes.ts';
import { LoadFailure } from '../../_ui/Status.tsx';
import { withQuery } from '../../_ui/source.ts';
import { AID_ANCHOR, AidView } from './AidView.tsx';
import { BOOK_ANCHOR, Contents } from './Contents.tsx';
import { SectionView } from './DocumentView.tsx';
import { FlagKey, Flags } from './Flags.tsx';
import styles from './RulesView.module.css';
import { ReadingContext } from './reading.ts';
import { TableChoice, type TableLink } from './TableChoice.tsx';
import { Toast } from './Toast.tsx';
import { optionValues, tableFor } from './table-choice.ts';
import { useAddress, useVisitedRule } from './use-address.ts';
import { useTableRules } from './use-table-rules.ts';

const ScoreDialog = lazy(() => import('../score/ScoreDialog.tsx').catch(() => ({ default: LoadFailure })));

interface RulesViewProps {
  /** It has at least one table. */
  readonly page: RulesPage;
  /** Of a bundled page, only the looks. */
  readonly scenario: Scenario;
  readonly bundled?: { readonly id: string; readonly copies: readonly TableLink[] };
  /** It is the whole page: it has the `h1`, and its address keeps the choice of table. */
  readonly standalone?: boolean;
  readonly actions?: ReactNode;
  /** The address at which a position is checked. The reader's table is added to it. */
  readonly checkAt?: string;
  /** A standard book has neither. */
  readonly fingerprint?: string;
  readonly shared?: Subject;
}

/** A rules page, opened at the reader's table. */
export function RulesView({
  page,
  scenario,
  bundled,
  standalone = false,
  actions,
  checkAt,
  fingerprint,
  shared,
}: RulesViewProps): ReactNode {
  const t = useTranslations('reference');
  const { tables, examples, words } = page;
  const { choice, visit, choose, point } = useAddress(tables, standalone);
  const chosen = tableFor(tables, choice);
  const shown = useTableRules(chosen, choice, bundled?.id ?? scenario);
  const { book, aid, score, players } = shown.table;
  // Undefined until the sheet is first opened, which is when its code is loaded.
  const [scoring, setScoring] = useState<boolean>();
  useVisitedRule(visit, book, !shown.busy);

  const [news, setNews] = useState<{ text: string }>();
  useEffect(() => {
    if (visit?.movedTable) setNews({ text: t('movedTable') });
  }, [visit, t]);
  const copyLink = async (event: MouseEvent): Promise<void> => {
    const anchor = (event.target as HTMLElement).dataset.copy;
    if (anchor === undefined) return;
    event.preventDefault();
    point(anchor);
    try {
      await navigator.clipboard.writeText(window.location.href);
      setNews({
        text: t(new URLSearchParams(window.location.search).has('draft') ? 'link.copiedDraft' : 'link.copied'),
      });
    } catch {
      setNews({ text: t('link.inAddress') });
    }
  };

  const { tradeRates } = book;
  const copyLabel = standalone ? t('link.copy') : undefined;
  const reading = useMemo(
    () => ({ scenario: { ...scenario, settings: { tradeRates } }, examples, words, copyLabel }),
    [scenario, tradeRates, examples, words, copyLabel],
  );
  const flags = useMemo(() => flagsUsedIn(book), [book]);
  const key = { anchor: KEY_ANCHOR, title: words.key, blocks: [], sections: [] };
  const table = { players: chosen.players, with: chosen.with, options: optionValues(choice, chosen) };
  const Title = standalone ? 'h1' : 'h2';
  const level = standalone ? 2 : 3;
  return (
    <ReadingContext value={reading}>
      {/* biome-ignore lint/a11y: it only hears the clicks of its links, which keys make too */}
      <div
        className={styles.handbook}
        data-view={visit && (aid && visit.anchor === AID_ANCHOR ? 'aid' : 'book')}
        data-standalone={standalone || undefined}
        onClick={copyLink}
      >
        <div className={styles.heading}>
          <div className={styles.titles}>
            <Title>{book.title}</Title>
            <p>
              <span lang={book.lang}>{book.summary}</span>
              <Flags flags={flagsOf(book)} /> {fingerprint && <Fingerprint code={fingerprint} />}
            </p>
            {aid && <p className={styles.table}>{aid.table}</p>}
          </div>
          {standalone && (
            <div className={styles.actions}>
              {checkAt && (
                <ButtonLink size="small" icon={Scale} href={aid ? withQuery(checkAt, queryOf(table)) : checkAt}>
                  {t('checkPosition')}
                </ButtonLink>
              )}
              {actions}
              {shared && <ShareButton size="small" className={styles.scripted} subject={{ ...shared, table }} />}
              <Button size="small" icon={Printer} className={styles.scripted} onClick={() => window.print()}>
                {t('print')}
              </Button>
            </div>
          )}
        </div>
        <div className={styles.columns}>
          <div className={styles.aside}>
            {aid && <TableChoice {...{ tables, chosen, choice, shown }} copies={bundled?.copies} onChange={choose} />}
            <Contents
              sections={flags.length > 0 ? [...book.sections, key] : book.sections}
              {...{ players, standalone }}
              aidTitle={aid?.title}
              onScore={score && (() => setScoring(true))}
            />
          </div>
          <div className={styles.sheets} aria-busy={shown.busy}>
            <article id={BOOK_ANCHOR} className={styles.book} data-while="book">
              {book.sections.map((section) => (
                <SectionView key={section.anchor} section={section} level={level} depth={0} />
              ))}
              {flags.length > 0 && (
                <SectionView section={key} level={level} depth={0}>
                  <FlagKey flags={flags} />
                </SectionView>
              )}
            </article>
            {aid && <AidView aid={aid} scenarioTitle={book.title} level={level} />}
          </div>
        </div>
      </div>
      <Suspense>
        {scoring !== undefined && score && (
          <ScoreDialog
            key={players}
            scenario={scenario.id}
            sheet={score}
            open={scoring}
            target={book.target}
            onClose={() => setScoring(false)}
          />
        )}
      </Suspense>
      <Toast news={news} lasting={shown.rewriting ? t('writing') : undefined} />
    </ReadingContext>
  );
}
