import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RULING_MARKS, type Ruling } from '../../../scenario-schema/format/ruling.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { Button } from '../../_ui/Button.tsx';
import { Select } from '../../_ui/Select.tsx';
import { ConditionField } from '../builder/ConditionField.tsx';
import form from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';
import { type Subject, setRulingPart, setSubject, subjectOf } from './subjects.ts';

export interface SubjectChoice {
  readonly value: Subject;
  readonly label: string;
}

interface RulingFieldsProps {
  readonly ruling: Ruling;
  readonly path: Path;
  /** The overlay that holds it, if one does. */
  readonly overlayId?: string;
  readonly choices: readonly SubjectChoice[];
  readonly change: (alter: (ruling: Ruling) => void) => void;
  readonly onRemove: () => void;
}

export function RulingFields({ ruling, path, overlayId, choices, change, onRemove }: RulingFieldsProps): ReactNode {
  const t = useTranslations('editor.rulings');
  return (
    <div className={form.stack}>
      <Select
        label={t('subject')}
        value={subjectOf(ruling, overlayId)}
        options={choices}
        onChange={(subject) => change((own) => setSubject(own, subject, overlayId))}
      />
      <Select
        label={t('mark')}
        value={ruling.mark}
        options={RULING_MARKS.map((value) => ({ value, label: t(`marks.${value}`) }))}
        onChange={(mark) => change((own) => setRulingPart(own, 'mark', mark))}
      />
      <WordingField
        label={t('heading')}
        data-path={pointerOf([...path, 'title'])}
        value={ruling.title}
        onChange={(title) => change((own) => setRulingPart(own, 'title', title))}
      />
      <WordingField
        label={t('text')}
        help={t('textHelp')}
        data-path={pointerOf([...path, 'text'])}
        multiline
        value={ruling.text}
        onChange={(text) => change((own) => setRulingPart(own, 'text', text))}
      />
      <ConditionField label={t('enabled')} path={[...path, 'enabled']} />
      <div>
        <Button variant="quiet" size="small" icon={Trash2} onClick={onRemove}>
          {t('remove')}
        </Button>
      </div>
    </div>
  );
}
