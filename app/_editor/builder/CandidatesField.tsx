import { ListChecks } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { identifierFrom } from '../../../scenario-schema/write/ids.ts';
import { Button } from '../../_ui/Button.tsx';
import { AddButton } from './AddButton.tsx';
import styles from './Builder.module.css';
import { defaultFor } from './model/chain.ts';
import { LIST_TYPES, type Slot } from './model/offers.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { TextField } from './TextField.tsx';
import { useSettingAt, useValueAt } from './use-file.ts';
import { FIRST_FIELD, useFocusAfter } from './use-focus.ts';
import { ValueField } from './ValueField.tsx';

type Answers = Record<string, Text>;

const LIST: Slot = { types: LIST_TYPES };

interface CandidatesFieldProps {
  readonly path: Path;
  readonly label: string;
  /** The effect puts a question to a player, so answers are worth offering. */
  readonly asks: boolean;
}

/** A list from the game, or answers in the designer's own words. Without its last answer, it is a list again. */
export function CandidatesField({ path, label, asks }: CandidatesFieldProps): ReactNode {
  const t = useTranslations('editor.builder.answers');
  const [candidates = {}, setCandidates] = useValueAt<Answers | string>(path);
  const setting = useSettingAt(path);
  const [frame, focusAfter] = useFocusAfter<HTMLDivElement>();

  function withAnother(answers: Answers): Answers {
    const ids = Object.keys(answers);
    return { ...answers, [identifierFrom('answer', ids)]: t('answer', { position: ids.length + 1 }) };
  }

  function write(changed: Answers | string | undefined, focus = FIRST_FIELD): void {
    focusAfter(focus);
    setCandidates(changed);
  }

  if (typeof candidates === 'string') {
    return (
      <div ref={frame} className={styles.inline}>
        <ValueField path={path} label={label} slot={LIST} />
        {asks && (
          <div className={styles.absent}>
            <Button variant="quiet" size="small" icon={ListChecks} onClick={() => write(withAnother(withAnother({})))}>
              {t('own')}
            </Button>
          </div>
        )}
      </div>
    );
  }
  const entries = Object.entries(candidates);
  const without = (index: number): Answers | string | undefined =>
    entries.length > 1 ? Object.fromEntries(entries.toSpliced(index, 1)) : defaultFor(LIST, setting);
  return (
    <div ref={frame} className={styles.wide} data-path={pointerOf(path)}>
      {entries.map(([id], index) => (
        <div key={id} className={styles.labeledEntry}>
          <TextField path={[...path, id]} label={t('answer', { position: index + 1 })} required />
          <RemoveButton onClick={() => write(without(index))}>{t('remove', { position: index + 1 })}</RemoveButton>
        </div>
      ))}
      <div className={styles.buttons}>
        <AddButton onClick={() => write(withAnother(candidates), `> div:nth-child(${entries.length + 1}) input`)}>
          {t('add')}
        </AddButton>
      </div>
    </div>
  );
}
