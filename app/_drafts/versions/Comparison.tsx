import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import {
  changedPlaces,
  compareScenarios,
  isLayoutChanged,
  type LayoutChanges,
} from '../../../engine/analysis/changes/compare-scenarios.ts';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { shapeOf } from '../../../scenario-schema/read/shape-of.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Select } from '../../_ui/Select.tsx';
import { summarize } from './summarize.ts';
import { TextDifference } from './TextDifference.tsx';
import styles from './Versions.module.css';

export interface Side {
  readonly label: string;
  readonly text: string;
}

interface SideBoardProps {
  readonly side: 'before' | 'after';
  readonly label: string;
  readonly scenario: Scenario | undefined;
  readonly changes: LayoutChanges | undefined;
}

function SideBoard({ side, label, scenario, changes }: SideBoardProps): ReactNode {
  const t = useTranslations('drafts.compare');
  const index = changes ? changes[side] : 0;
  const caption = t('sideOf', { side: t(side), label });
  // A hex that this side lacks may lie beyond its frame, where a mark would be cut off.
  const absent = new Set(changes?.hexes.filter((hex) => !hex[side]).map(({ key }) => key));
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      {scenario && index !== undefined ? (
        <BoardPicture
          view={layoutView(scenario, index)}
          scenario={scenario}
          label={caption}
          showLabels
          highlights={changes && changedPlaces(changes).filter((place) => !absent.has(place))}
        />
      ) : (
        <p>{t(scenario ? 'noBoard' : 'unreadableBoard')}</p>
      )}
    </figure>
  );
}

/** Two texts of a scenario: what changed in words, both boards, and the lines that differ. */
export function Comparison({ before, after }: { readonly before: Side; readonly after: Side }): ReactNode {
  const t = useTranslations('drafts.compare');
  const terms = useTerms();
  const locale = useLocale();
  const { older, newer, changes } = useMemo(() => {
    const [older, newer] = [shapeOf(before.text), shapeOf(after.text)];
    return { older, newer, changes: older && newer && compareScenarios(older, newer) };
  }, [before.text, after.text]);
  const layouts = changes?.layouts ?? [];
  const [picked, pick] = useState(Math.max(0, layouts.findIndex(isLayoutChanged)));
  const shown = layouts.at(picked);

  const same = before.text === after.text;
  const sentences =
    changes && older && newer ? summarize(changes, { before: older, after: newer, t, terms, locale }) : [];
  const options = layouts.map((layout, value) => {
    const { players: counts = [] } = newer?.layouts[layout.after ?? -1] ?? older?.layouts[layout.before ?? -1] ?? {};
    const players = terms.players(counts);
    return { value, label: isLayoutChanged(layout) ? t('changedLayout', { players }) : players };
  });
  return (
    <>
      {sentences.length > 0 ? (
        <ul aria-label={t('summary')} className={styles.summary}>
          {[...new Set(sentences)].map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      ) : (
        <p>{t(same ? 'same' : changes ? 'onlyText' : 'unreadable')}</p>
      )}
      {options.length > 1 && (
        <Select label={t('layout')} className={styles.choice} value={picked} options={options} onChange={pick} />
      )}
      <div className={styles.boards}>
        <SideBoard side="before" label={before.label} scenario={older} changes={shown} />
        <SideBoard side="after" label={after.label} scenario={newer} changes={shown} />
      </div>
      {shown && changedPlaces(shown).length > 0 && <p className={styles.note}>{t('marked')}</p>}
      {!same && <TextDifference before={before.text} after={after.text} unfolded={!changes} />}
    </>
  );
}
