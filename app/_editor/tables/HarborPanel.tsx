import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HARBORS } from '../../../scenario-schema/format/names.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { HarborIcon } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { fitHarbors, harborCountsOf, setHarborCount } from '../edits/harbor-table.ts';
import { randomHarborsOf } from '../edits/placements.ts';
import { PoolSheet } from './PoolSheet.tsx';
import { FitButton, Total } from './Total.tsx';

export function HarborPanel(): ReactNode {
  const t = useTranslations('editor.tables');
  const terms = useTerms();
  const { scenario, layout, layoutIndex, edit } = useEditing();
  const counts = harborCountsOf(layout);
  const listed = sumOf(Object.values(counts));
  const needed = randomHarborsOf(layout);
  return (
    <Panel title={t('harbors')}>
      {needed === 0 && !layout.harborTable ? (
        <p className="field-help">{t('noRandomHarbors')}</p>
      ) : (
        <PoolSheet
          title={t('randomHarbors')}
          path={`/layouts/${layoutIndex}/harborTable`}
          heading="harbor"
          rows={HARBORS.map((key) => ({
            key,
            label: terms.harbor(key),
            picture: <HarborIcon harbor={key} scenario={scenario} size={28} />,
          }))}
          counts={counts}
          setCount={setHarborCount}
        >
          <Total of="harbors" {...{ listed, needed }} />
          <FitButton fits={listed === needed} onFit={() => edit((_, board) => fitHarbors(board))} />
        </PoolSheet>
      )}
    </Panel>
  );
}
