import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { EventPlan } from '../../../engine/events/plan-event.ts';
import { paperFor } from '../../../engine/print/paper.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { PrintControls } from '../../_print/paper/PrintControls.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Select } from '../../_ui/Select.tsx';
import { toggled } from '../../_ui/toggled.ts';
import styles from '../Events.module.css';
import { useEventWords } from '../use-event-words.ts';
import { EventSheets, PARTS, type Part } from './EventSheets.tsx';

const ALL = -1;
/** More cards than this take long to lay out, so a larger event starts with its first round. */
const MOST_CARDS_AT_FIRST = 60;

export function PrintTab({ pack, plan }: { readonly pack: Pack; readonly plan: EventPlan }): ReactNode {
  const t = useTranslations('events.print');
  const print = useTranslations('print');
  const words = useEventWords(pack);
  const [paper, setPaper] = useState(() => paperFor(navigator.language));
  const [parts, setParts] = useState<readonly Part[]>(['overview', 'cards']);
  const [picked, pick] = useState(plan.flat().length > MOST_CARDS_AT_FIRST ? 0 : ALL);
  const rounds = [...plan.keys()].filter((round) => picked === ALL || round === picked);
  const [pickedTable, pickTable] = useState(ALL);
  const numbers = [...Array(Math.max(...rounds.map((round) => plan[round].length))).keys()];
  const only = numbers.includes(pickedTable) ? pickedTable : undefined;
  const tables = rounds.flatMap((round) => plan[round].filter((_, table) => (only ?? table) === table));
  return (
    <div className={styles.printing}>
      <div className={styles.stack}>
        <fieldset>
          <legend>{print('parts.title')}</legend>
          {PARTS.map((part) => (
            <Checkbox
              key={part}
              label={t(`parts.${part}`)}
              help={part === 'key' && t('keyHelp')}
              checked={parts.includes(part)}
              onChange={(on) => setParts(toggled(parts, part, on))}
            />
          ))}
        </fieldset>
        {!parts.includes('key') && tables.some((table) => 'card' in table && table.key) && (
          <Notice>{t('needsKey')}</Notice>
        )}
        {tables.some((table) => 'faults' in table) && <Notice tone="warning">{t('lacking')}</Notice>}
        <Select
          label={t('rounds')}
          value={picked}
          options={[
            { value: ALL, label: t('allRounds') },
            ...plan.map((_, value) => ({ value, label: words.round(value) })),
          ]}
          onChange={pick}
        />
        {numbers.length > 1 && (
          <Select
            label={t('tables')}
            value={only ?? ALL}
            options={[
              { value: ALL, label: t('allTables') },
              ...numbers.map((value) => ({ value, label: words.tables([value]) })),
            ]}
            onChange={pickTable}
          />
        )}
        <div className={styles.joined}>
          <PrintControls paper={paper} onPaper={setPaper} disabled={parts.length === 0} />
        </div>
        <p className={styles.note}>{print('advice')}</p>
      </div>
      <EventSheets {...{ pack, plan, paper, parts, rounds, only }} />
    </div>
  );
}
