import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, Suspense, useCallback, useDeferredValue } from 'react';
import type { Kit } from '../../engine/print/kit.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { useAnswer } from '../_browser/use-answer.ts';
import { TableFields } from '../_table/setup/TableFields.tsx';
import { Checkbox } from '../_ui/Checkbox.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import { askPrintWorker } from './ask-worker.ts';
import { Downloads } from './Downloads.tsx';
import styles from './PrintKit.module.css';
import { PrintControls } from './paper/PrintControls.tsx';
import { KitSheets } from './sheets/KitSheets.tsx';
import { PARTS, type Part, usePrintChoices } from './use-print-choices.ts';

function lacks(kit: Kit | undefined, part: Part): boolean {
  if (!kit) return false;
  return part === 'key' ? !kit.key : part === 'cutOuts' && kit.cutOuts.tokens.length + kit.cutOuts.hexes.length === 0;
}

export function PrintKit({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const t = useTranslations('print');
  const locale = useLocale();
  const { paper, parts, typed, table, setPaper, setParts, changeTable } = usePrintChoices(scenario);
  const answer = useAnswer(
    useCallback(
      (signal: AbortSignal) =>
        askPrintWorker({ scenario, table, locale }, async (api, order) => api.kit(order), signal),
      [scenario, table, locale],
    ),
  );
  const made = answer.status === 'ready' ? answer.value : undefined;
  const latest = made && 'setUp' in made ? made : undefined;
  // The sheets may wait for the code of their pictures. Until they are drawn, nothing can be printed.
  const kit = useDeferredValue(latest);
  const shown = useDeferredValue(parts);
  const busy = answer.stale || kit !== latest || shown !== parts;
  const isEmpty = parts.every((part) => lacks(kit, part));
  return (
    <div className={styles.kit}>
      <div className={styles.side}>
        <TableFields scenario={scenario} table={typed} onChange={changeTable} />
        {kit?.isFixed && <p className="small-note">{t('fixed')}</p>}
        <fieldset>
          <legend>{t('parts.title')}</legend>
          {PARTS.map((part) => (
            <Checkbox
              key={part}
              label={t(`parts.${part}`)}
              help={(part === 'key' || part === 'cutOuts') && t(`help.${part}`, { none: `${lacks(kit, part)}` })}
              disabled={lacks(kit, part)}
              checked={parts.includes(part) && !lacks(kit, part)}
              onChange={(on) => setParts(PARTS.filter((each) => (each === part ? on : parts.includes(each))))}
            />
          ))}
        </fieldset>
        <div className={styles.go}>
          <PrintControls paper={paper} onPaper={setPaper} disabled={busy || !kit || isEmpty} />
        </div>
        <p className="small-note">{t('advice')}</p>
        <Downloads scenario={scenario} table={table} />
      </div>
      <div className={styles.preview} aria-busy={busy}>
        {answer.status === 'failed' && <LoadFailure />}
        {made && 'refusal' in made && (
          <Notice tone="error" title={t('refused')}>
            {made.refusal}
          </Notice>
        )}
        {!kit && busy && <Waiting>{t('working')}</Waiting>}
        {kit && isEmpty && <Notice>{t('empty')}</Notice>}
        <Suspense>{kit && <KitSheets kit={kit} scenario={scenario} paper={paper} parts={shown} />}</Suspense>
      </div>
    </div>
  );
}
