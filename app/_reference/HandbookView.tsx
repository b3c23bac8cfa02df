'use client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Edition, Handbook } from '../../engine/rulebook/document.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { Checkbox } from '../_ui/Checkbox.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { PassageView, SectionView } from './DocumentView.tsx';
import { playerCountFrom } from './player-count.ts';
import { rememberInAddress } from './query.ts';
import styles from './Rules.module.css';

interface HandbookViewProps {
  readonly handbook: Handbook;
  /** For the look of its terrains and tokens. */
  readonly scenario: Scenario;
  readonly standalone?: boolean;
}

interface Choice {
  readonly players?: number;
  readonly with: readonly string[];
}

function editionFor(editions: readonly Edition[], choice: Choice): Edition {
  const players = playerCountFrom(
    editions.map((edition) => edition.players),
    choice.players,
  );
  const seated = editions.filter((edition) => edition.players === players);
  const wanted = choice.with.toSorted().join();
  return seated.find((edition) => edition.with.toSorted().join() === wanted) ?? seated[0];
}

interface TableChoiceProps {
  readonly editions: readonly Edition[];
  readonly chosen: Edition;
  readonly onChange: (choice: Required<Choice>) => void;
}

function TableChoice({ editions, chosen, onChange }: TableChoiceProps): ReactNode {
  const t = useTranslations('reference');
  const terms = useTerms();
  const group = useId();
  const counts = [...new Set(editions.map(({ players }) => players))];
  const offered = [...new Set(editions.flatMap((edition) => (edition.players === chosen.players ? edition.with : [])))];
  const others = editions.filter((edition) => edition.players !== chosen.players && edition.with.length === 0);
  return (
    <>
      <div role="radiogroup" aria-labelledby={group} className={styles.counts}>
        <span id={group}>{t('players')}</span>
        {counts.map((players) => (
          <label key={players}>
            <input
              type="radio"
              name={group}
              checked={players === chosen.players}
              onChange={() => onChange({ players, with: chosen.with })}
            />
            {players}
          </label>
        ))}
      </div>
      {offered.map((expansion) => (
        <Checkbox
          key={expansion}
          label={t('withExpansion', { expansion: terms.expansion(expansion) })}
          checked={chosen.with.includes(expansion)}
          onChange={(on) =>
            onChange({
              players: chosen.players,
              with: on ? [...chosen.with, expansion] : chosen.with.filter((other) => other !== expansion),
            })
          }
        />
      ))}
      {editions.length > 1 && (
        <noscript className={styles.noScript}>
          {[t('needsScript', { players: chosen.players }), ...others.map(({ book }) => book.target?.text)].join(' ')}
        </noscript>
      )}
    </>
  );
}

/** A handbook, opened at the edition for the reader's table. */
export function HandbookView({ handbook: { editions, examples }, scenario, standalone }: HandbookViewProps): ReactNode {
  const t = useTranslations('reference');
  const [choice, setChoice] = useState<Choice>({ with: [] });
  useEffect(() => {
    if (!standalone) return;
    const query = new URLSearchParams(window.location.search);
    setChoice({ players: Number(query.get('players')), with: query.get('with')?.split(',') ?? [] });
  }, [standalone]);
  if (editions.length === 0) return <Notice tone="warning">{t('noEdition')}</Notice>;

  const edition = editionFor(editions, choice);
  const { title, summary, target, tradeRates, sections } = edition.book;
  // The first chapter holds the scenario's own rules, which are what a player looks up.
  const contents = sections.toSpliced(1, 0, ...sections[0].sections);
  const asPlayed = { ...scenario, settings: { ...scenario.settings, tradeRates } };
  const choose = (next: Required<Choice>): void => {
    setChoice(next);
    if (standalone) rememberInAddress({ players: next.players, with: next.with.join() });
  };
  return (
    <div className={styles.handbook}>
      {!standalone && (
        <div className={styles.titles}>
          <h2>{title}</h2>
          <p>{summary}</p>
        </div>
      )}
      <div className={styles.columns}>
        <div className={styles.aside}>
          <div className={styles.choice}>
            <TableChoice editions={editions} chosen={edition} onChange={choose} />
            <p className={styles.target} aria-live="polite">
              {target && <PassageView passage={target} />}
            </p>
          </div>
          <nav id="contents" aria-label={t('contents')} className={styles.contents}>
            {contents.map(({ anchor, title: heading }) => (
              <a key={anchor} href={`#${anchor}`}>
                {heading}
              </a>
            ))}
          </nav>
        </div>
        <article className={styles.book}>
          {sections.map((section) => (
            <SectionView
              key={section.anchor}
              section={section}
              scenario={asPlayed}
              examples={examples}
              level={standalone ? 2 : 3}
              depth={0}
            />
          ))}
        </article>
      </div>
    </div>
  );
}
