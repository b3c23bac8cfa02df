import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ID_PATTERN } from '../../../scenario-schema/format/basics.ts';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { scenarioIdFor, setTitle } from '../edits/details.ts';
import { setScenarioPart } from '../edits/settings.ts';
import styles from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';

const ID = new RegExp(ID_PATTERN);

function IdField(): ReactNode {
  const t = useTranslations('editor.details');
  const { scenario, edit } = useEditing();
  // What is being typed may not be an id yet.
  const [typed, setTyped] = useState<string>();
  function type(text: string): void {
    setTyped(text);
    if (text === '' || ID.test(text)) edit((file) => setScenarioPart(file, 'id', text || scenarioIdFor(file.title)));
  }
  return (
    <Field
      label={t('id')}
      help={t('idHelp')}
      error={typed && !ID.test(typed) ? t('idFault') : undefined}
      data-path="/id"
      value={typed ?? scenario.id}
      placeholder={scenario.id}
      spellCheck={false}
      autoCapitalize="off"
      onChange={type}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function AboutPanel(): ReactNode {
  const t = useTranslations('editor.details');
  const { scenario, edit } = useEditing();
  return (
    <Panel title={t('scenario')}>
      <div className={styles.stack}>
        <WordingField
          label={t('scenarioTitle')}
          data-path="/title"
          value={scenario.title}
          onChange={(title = '') => edit((file) => setTitle(file, title))}
        />
        {(['summary', 'notes'] as const).map((part) => (
          <WordingField
            key={part}
            label={t(part)}
            help={t(`${part}Help`)}
            data-path={`/${part}`}
            multiline
            value={scenario[part]}
            onChange={(text) => edit((file) => setScenarioPart(file, part, text))}
          />
        ))}
        <IdField />
      </div>
    </Panel>
  );
}
