import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { changedPlaces, isLayoutChanged, type LayoutChanges } from '../../engine/analysis/changes/compare-scenarios.ts';
import type { Pair } from '../../engine/analysis/changes/teller.ts';
import { layoutView } from '../../engine/picture/layout-view.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { BoardPicture } from '../_board/BoardPicture.tsx';
import { useTerms } from '../_i18n/use-terms.ts';
import { Select } from '../_ui/Select.tsx';
import styles from './Changes.module.css';
import type { BoardChanges } from './changes.worker.ts';

interface SideBoardProps {
  readonly side: 'before' | 'after';
  readonly label: string;
  readonly scenario: Scenario | undefined;
  readonly changes: LayoutChanges | undefined;
}

function SideBoard({ side, label, scenario, changes }: SideBoardProps): ReactNode {
  const t = useTranslations('changes');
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
          spotlit
          highlights={changes && changedPlaces(changes).filter((place) => !absent.has(place))}
        />
      ) : (
        <p>{t(scenario ? 'noBoard' : 'unreadableBoard')}</p>
      )}
    </figure>
  );
}

/** Two boards side by side, with what differs outlined. */
export function BoardPair({ scenarios, layouts, labels }: BoardChanges & { readonly labels: Pair<string> }): ReactNode {
  const t = useTranslations('changes');
  const terms = useTerms();
  const [older, newer] = scenarios;
  const [picked, pick] = useState(Math.max(0, layouts.findIndex(isLayoutChanged)));
  const shown = layouts.at(picked);
  const options = layouts.map((layout, value) => {
    const { players: counts = [] } = newer?.layouts[layout.after ?? -1] ?? older?.layouts[layout.before ?? -1] ?? {};
    const players = terms.players(counts);
    return { value, label: isLayoutChanged(layout) ? t('changedLayout', { players }) : players };
  });
  return (
    <>
      {options.length > 1 && (
        <Select label={t('layout')} className={styles.choice} value={picked} options={options} onChange={pick} />
      )}
      <div className={styles.boards}>
        <SideBoard side="before" label={labels[0]} scenario={older} changes={shown} />
        <SideBoard side="after" label={labels[1]} scenario={newer} changes={shown} />
      </div>
      {shown && changedPlaces(shown).length > 0 && <p className="small-note">{t('marked')}</p>}
    </>
  );
}
