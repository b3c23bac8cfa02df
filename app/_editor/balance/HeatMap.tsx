import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Locks } from '../../../engine/analysis/balance/shuffling.ts';
import { HeatScale } from '../../_board/Heat.tsx';
import { ZoomBoard } from '../../_board/ZoomBoard.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { useEditing } from '../editing.ts';
import { useKept } from '../workbench.ts';
import type { Measured } from './balance.worker.ts';
import styles from './HeatMap.module.css';
import { toggleLock, whollyLocked } from './locks.ts';
import { DraftMarks, HEAT_STEPS, HeatMarks, LockMarks } from './marks.tsx';
import type { Balance } from './use-balance.ts';

function Legend(): ReactNode {
  const t = useTranslations('editor.balance.map');
  return (
    <p className={styles.legend}>
      {t('legend')}
      <HeatScale
        labels={HEAT_STEPS.map((from, step) =>
          step + 1 < HEAT_STEPS.length ? t('range', { from, to: HEAT_STEPS[step + 1] - 1 }) : t('from', { from }),
        )}
      />
    </p>
  );
}

function LockSwitches({ balance, measured }: { readonly balance: Balance; readonly measured: Measured }): ReactNode {
  const t = useTranslations('editor.balance.map');
  const { locks, setLocks } = balance;
  const all: Locks = {
    terrains: measured.movable,
    numbers: measured.movable,
    harbors: Object.keys(measured.arrangement.harbors),
  };
  return (['terrains', 'numbers', 'harbors'] as const).map((part) => {
    const locked = new Set(locks[part]);
    return (
      all[part].length > 0 && (
        <Checkbox
          key={part}
          label={t(`lock.${part}`)}
          checked={all[part].every((place) => locked.has(place))}
          onChange={(on) => setLocks({ ...locks, [part]: on ? all[part] : [] })}
        />
      )
    );
  });
}

export function HeatMap({ balance }: { readonly balance: Balance }): ReactNode {
  const t = useTranslations('editor.balance.map');
  const { scenario } = useEditing();
  const { measured, locks, setLocks, fault } = balance;
  const [showsDraft, setShowsDraft] = useKept('balance.showsDraft', false);
  const selected = useMemo(
    () => whollyLocked(locks).filter((hex) => measured?.movable.includes(hex)),
    [locks, measured],
  );
  const marks = useMemo(
    () =>
      measured && (
        <g className={styles.marks}>
          {showsDraft ? <DraftMarks draft={measured.report.draft} /> : <HeatMarks corners={measured.report.corners} />}
          <LockMarks locks={locks} movable={measured.movable} />
        </g>
      ),
    [measured, locks, showsDraft],
  );
  return (
    <div className={styles.map}>
      <div className={styles.stage} data-faulty={fault !== undefined}>
        {measured ? (
          <ZoomBoard
            view={measured.view}
            scenario={scenario}
            label={t(showsDraft ? 'draftLabel' : 'label')}
            showLabels
            marks={marks}
            targets={measured.movable}
            quietTargets
            selected={selected}
            onPick={(hex) => setLocks(toggleLock(locks, hex))}
          />
        ) : (
          <p className={styles.empty}>{t('empty')}</p>
        )}
      </div>
      {measured && (
        <>
          <div className={styles.row}>
            {showsDraft ? <p className={styles.legend}>{t('draftLegend')}</p> : <Legend />}
            <Checkbox label={t('showDraft')} checked={showsDraft} onChange={setShowsDraft} />
          </div>
          <div className={styles.row}>
            <p className="field-help">{t('lockHelp')}</p>
            <LockSwitches balance={balance} measured={measured} />
          </div>
        </>
      )}
    </div>
  );
}
