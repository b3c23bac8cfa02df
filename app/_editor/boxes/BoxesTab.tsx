import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { type Coverage, coverageOf } from '../../../engine/analysis/boxes/coverage.ts';
import { needsOf } from '../../../engine/analysis/boxes/needs.ts';
import { figuresOf, type Setup } from '../../../engine/setup/figures.ts';
import { SetupError } from '../../../engine/setup/setup-error.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import { expansionsOf, playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { ExpansionCheckbox } from '../../_ui/ExpansionCheckbox.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { useKept } from '../workbench.ts';
import styles from './Boxes.module.css';
import { boxesOf, CATALOG, type Collection } from './collection.ts';
import { OwnedBoxes } from './OwnedBoxes.tsx';
import { PartTable } from './PartTable.tsx';
import { useCollection } from './use-collection.ts';
import { Verdict } from './Verdict.tsx';

/** Undefined while an error keeps the figures from being worked out. */
function coverageFor(scenario: Scenario, setup: Setup, collection: Collection): Coverage | undefined {
  try {
    const figures = figuresOf(scenario, setup);
    return coverageOf(needsOf(figures, CATALOG), figures.players, boxesOf(collection), collection.owned);
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}

function Needs({ collection }: { readonly collection: Collection }): ReactNode {
  const t = useTranslations('editor.boxes');
  const terms = useTerms();
  const { scenario, layout } = useEditing();
  const [picked, pickPlayers] = useKept('boxes.players', 0);
  const [added, setAdded] = useKept<readonly Expansion[]>('boxes.with', []);
  const [onlyMissing, setOnlyMissing] = useKept('boxes.onlyMissing', false);
  const counts = playerCountsOf(scenario);
  const players = counts.includes(picked) ? picked : Math.max(...layout.players);
  const coverage = useMemo(
    () => coverageFor(scenario, { players, with: added.filter((each) => scenario.expansions?.[each]) }, collection),
    [scenario, players, added, collection],
  );
  const lines = coverage?.lines.filter(({ missing }) => missing > 0 || !onlyMissing) ?? [];
  return (
    <div className={styles.needs}>
      <div className={styles.choices}>
        <Select
          label={t('players')}
          hideLabel
          value={players}
          options={counts.map((value) => ({ value, label: terms.players([value]) }))}
          onChange={pickPlayers}
        />
        {expansionsOf(scenario, 'optional').map((expansion) => (
          <ExpansionCheckbox key={expansion} expansion={expansion} added={added} onChange={setAdded} />
        ))}
        <Checkbox label={t('onlyMissing')} checked={onlyMissing} onChange={setOnlyMissing} />
      </div>
      {coverage ? <Verdict coverage={coverage} /> : <Notice tone="warning">{t('needsMending')}</Notice>}
      <div className={styles.tables}>
        {[...new Set(lines.map(({ need }) => need.group))].map((group) => (
          <div key={group}>
            <PartTable lines={lines.filter(({ need }) => need.group === group)} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function BoxesTab(): ReactNode {
  const t = useTranslations('editor.boxes');
  const { collection, isStored, change } = useCollection();
  if (!collection) return null;
  return (
    <div className={styles.tab}>
      <div className={styles.needs}>
        <OwnedBoxes collection={collection} onChange={change} />
        {!isStored && <Notice tone="warning">{t('notKept')}</Notice>}
      </div>
      <Needs collection={collection} />
    </div>
  );
}
