import { memo, type ReactNode, useMemo } from 'react';
import type { Kit } from '../../../engine/print/kit.ts';
import type { Paper } from '../../../engine/print/paper.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import { AidView } from '../../_reference/page/AidView.tsx';
import { ReadingContext } from '../../_reference/page/reading.ts';
import { Printout } from '../paper/Printout.tsx';
import { Sheet } from '../paper/Sheet.tsx';
import type { Part } from '../use-print-choices.ts';
import { CutOutSheets } from './CutOutSheets.tsx';
import { KeySheet } from './KeySheet.tsx';
import { RulesSheet } from './RulesSheet.tsx';
import { SetUpSheets } from './SetUpSheets.tsx';

interface KitSheetsProps {
  readonly kit: Kit;
  readonly scenario: Scenario;
  readonly paper: Paper;
  readonly parts: readonly Part[];
}

export const KitSheets = memo(({ kit, scenario, paper, parts }: KitSheetsProps): ReactNode => {
  const { table, setUp, book, aid, words, cutOuts, key } = kit;
  const { title, tradeRates } = book;
  const fingerprint = useMemo(() => fingerprintOf(scenario), [scenario]);
  const frame = { paper, imprint: { title, authors: scenario.authors ?? [], fingerprint } };
  const reading = { scenario: { ...scenario, settings: { tradeRates } }, examples: [], words };
  return (
    <ReadingContext value={reading}>
      <Printout>
        {parts.includes('setUp') && <SetUpSheets {...{ frame, scenario, setUp, table }} target={book.target?.text} />}
        {parts.includes('aid') && aid && (
          <Sheet {...frame} label={aid.title}>
            <AidView aid={aid} scenarioTitle={title} level={2} />
          </Sheet>
        )}
        {parts.includes('rules') && <RulesSheet {...{ frame, book, table }} />}
        {parts.includes('cutOuts') && <CutOutSheets {...{ frame, scenario, cutOuts }} />}
        {parts.includes('key') && key && <KeySheet {...{ frame, scenario, table }} secrets={key} />}
      </Printout>
    </ReadingContext>
  );
});
