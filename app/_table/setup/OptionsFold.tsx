import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import type { OptionValues } from '../../../scenario-schema/format/basics.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import OptionsForm from '../../_reference/page/OptionsForm.tsx';
import { optionValues, spelled } from '../../_reference/page/table-choice.ts';
import { useTableRules } from '../../_reference/page/use-table-rules.ts';
import { useReferenceWorker } from '../../_reference/use-reference-worker.ts';
import { fetchWriterMessages } from '../../_reference/writer-messages.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { LoadFailure, Waiting } from '../../_ui/Status.tsx';
import styles from '../Table.module.css';
import type { Opening } from '../table.ts';

interface OptionsProps {
  readonly scenario: Scenario;
  readonly table: Pick<Opening, 'players' | 'with' | 'options'>;
  readonly onChange: (options: OptionValues) => void;
}

function Form({ scenario, table, written, onChange }: OptionsProps & { readonly written: TableRules }): ReactNode {
  const t = useTranslations('ui.load');
  const choice = useMemo(() => {
    const options = Object.entries(table.options).map(([key, value]) => [key, spelled(value)]);
    return { with: [], options: Object.fromEntries(options) };
  }, [table.options]);
  const shown = useTableRules(written, choice, scenario);
  return (
    <>
      <OptionsForm
        written={written}
        shown={shown.table}
        choice={choice}
        onChange={(next) => onChange(optionValues(next, written))}
      />
      {shown.trouble && <Notice tone="error">{shown.trouble.refusal ?? t('help')}</Notice>}
    </>
  );
}

/** The fields are those of the rules page, so they are worded by its worker. */
function WordedForm(props: OptionsProps): ReactNode {
  const t = useTranslations('reference');
  const locale = useLocale();
  const { scenario } = props;
  const { players, with: expansions } = props.table;
  const answer = useReferenceWorker(
    useCallback(
      async (worker) => worker.rewrite(scenario, { players, with: expansions }, await fetchWriterMessages(locale)),
      [scenario, players, expansions, locale],
    ),
  );
  if (answer.status !== 'ready')
    return answer.status === 'failed' ? <LoadFailure /> : <Waiting>{t('source.loading')}</Waiting>;
  if ('refusal' in answer.value) return <Notice tone="error">{answer.value.refusal}</Notice>;
  return <Form {...props} written={answer.value.table} />;
}

/** The target, and the options of the overlays. */
export function OptionsFold(props: OptionsProps): ReactNode {
  const t = useTranslations('reference.options');
  const [open, setOpen] = useState(false);
  const changed = Object.keys(props.table.options).length;
  return (
    <details className={styles.fold} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('title', { changed })}</summary>
      {open && <WordedForm {...props} />}
      {changed > 0 && (
        <Button size="small" onClick={() => props.onChange({})}>
          {t('reset')}
        </Button>
      )}
    </details>
  );
}
