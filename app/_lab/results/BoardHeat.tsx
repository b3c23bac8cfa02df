import { useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useMemo } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { hexPath } from '../../../engine/picture/plane.ts';
import { HeatScale, HeatSpot, HeatTag } from '../../_board/Heat.tsx';
import { ZoomBoard } from '../../_board/ZoomBoard.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Chart } from '../charts/Chart.tsx';
import { Figures } from '../charts/Figures.tsx';
import { type Heat, type HeatMapName, heatMapsOf, heatOf, LEAST_STARTS } from './heat.ts';
import styles from './Results.module.css';
import type { ReadingProps } from './reading.ts';
import { useNumbers } from './use-numbers.ts';

export interface HeatChoice {
  readonly map: HeatMapName;
  /** The hexes that a finding is about. */
  readonly area?: readonly string[];
}

interface BoardHeatProps extends ReadingProps {
  readonly choice: HeatChoice;
  readonly onChoose: (choice: HeatChoice) => void;
  readonly ref: Ref<HTMLDivElement>;
}

function Marks({ heat: { cells, steps }, map }: { readonly heat: Heat; readonly map: HeatMapName }): ReactNode {
  return cells
    .filter(({ percent }) => percent > 0 || map === 'unused' || map === 'winningStarts')
    .map(({ place, percent }) => (
      <HeatSpot key={place} place={place} step={steps.findLastIndex((least) => percent >= least)}>
        {(map === 'unused' || map === 'sunk') && <path d={hexPath(88)} fillOpacity={0.65} strokeOpacity={0} />}
        <HeatTag text={`${percent}`} />
      </HeatSpot>
    ));
}

export function BoardHeat({ reading, choice: { map: chosen, area }, onChoose, ref }: BoardHeatProps): ReactNode {
  const t = useTranslations('lab.charts');
  const n = useNumbers();
  const { report, w, job } = reading;
  const { layoutIndex } = report.table;
  const view = useMemo(() => layoutView(job.scenario, layoutIndex), [job, layoutIndex]);
  const maps = heatMapsOf(report);
  const map = maps.includes(chosen) ? chosen : maps[0];
  const heat = heatOf(report, map);
  const hexes = heat.cells.reduce((sum, { count, of }) => sum + count / of, 0);
  const name = t(`heat.maps.${map}`);
  const isDealt = Object.values(view.hexes).some(({ terrain }) => terrain === undefined);
  return (
    <Chart title={t('heat.title')} lead={isDealt ? t('heat.dealt') : undefined}>
      <div ref={ref} tabIndex={-1} className={styles.heat}>
        <div className={styles.switches}>
          {maps.map((each) => (
            <Button key={each} size="small" aria-pressed={each === map} onClick={() => onChoose({ map: each })}>
              {t(`heat.maps.${each}`)}
            </Button>
          ))}
        </div>
        <div className={styles.stage}>
          <ZoomBoard
            view={view}
            scenario={job.scenario}
            label={name}
            showLabels
            selected={area}
            marks={<Marks heat={heat} map={map} />}
          />
        </div>
        <p className={styles.legend}>
          {t(`heat.legends.${map}`, { least: LEAST_STARTS, hexes })}
          <HeatScale labels={heat.steps.map((from) => t('heat.from', { from }))} />
        </p>
      </div>
      <Figures
        caption={name}
        heads={[t('heat.place'), t('heads.games'), t('heat.of'), t('heads.share')]}
        rows={() =>
          heat.cells.map(({ place, count, of }) => [
            w.place(place),
            n.whole(count),
            n.whole(of),
            n.finePercent(count / of),
          ])
        }
      />
    </Chart>
  );
}
