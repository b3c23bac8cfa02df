import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import styles from '../Events.module.css';
import type { Preparing } from '../keeping/use-preparation.ts';

export function DetailsPanel({ event: { pack, change } }: { readonly event: Preparing }): ReactNode {
  const t = useTranslations('events.details');
  return (
    <Panel title={t('title')}>
      <div className={styles.stack}>
        <div className={styles.fields}>
          <Field
            label={t('name')}
            value={pack.title}
            maxLength={PACK_LIMITS.line}
            onChange={(title) => change({ ...pack, title }, { field: 'title' })}
          />
          <Field
            label={t('organizers')}
            value={pack.organizers?.join(', ') ?? ''}
            maxLength={PACK_LIMITS.line}
            onChange={(names) =>
              change(
                { ...pack, organizers: names ? [names.slice(0, PACK_LIMITS.line)] : undefined },
                { field: 'organizers' },
              )
            }
          />
        </div>
        <Field
          label={t('notes')}
          multiline
          value={pack.notes ?? ''}
          maxLength={PACK_LIMITS.notes}
          onChange={(notes) => change({ ...pack, notes: notes || undefined }, { field: 'notes' })}
        />
        <Checkbox
          label={t('secretSeeds')}
          help={t('secretSeedsHelp')}
          checked={pack.secretSeeds ?? false}
          onChange={(on) => change({ ...pack, secretSeeds: on || undefined })}
        />
      </div>
    </Panel>
  );
}
