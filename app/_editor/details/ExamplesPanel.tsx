import { Pencil, Trash2, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { useText } from '../../_i18n/use-text.ts';
import { Badge } from '../../_ui/Badge.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { removeExamples } from '../edits/details.ts';
import form from '../fields/Form.module.css';
import { WordingField } from '../fields/WordingField.tsx';
import { useWorkbench } from '../workbench.ts';
import styles from './ExamplesPanel.module.css';

export function ExamplesPanel(): ReactNode {
  const t = useTranslations('editor.details');
  const text = useText();
  const { scenario, edit } = useEditing();
  const { examples = [] } = scenario;
  const { exampleFaults } = useWorkbench();
  const failing = [...new Set(exampleFaults.map(({ path }) => Number(path.split('/')[2])))];
  const [retitled, setRetitled] = useState<number>();
  const frame = useRef<HTMLDivElement>(null);
  function remove(indexes: readonly number[]): void {
    setRetitled(undefined);
    edit((file) => removeExamples(file, indexes));
    // The button that was pressed may be gone.
    if (indexes.includes(examples.length - 1) || indexes === failing) frame.current?.focus({ preventScroll: true });
  }
  const removeAll = examples.length > 1 && (
    <Button variant="quiet" size="small" icon={Trash2} onClick={() => remove([...examples.keys()])}>
      {t('removeAll')}
    </Button>
  );
  const removeFailing = (
    <Button size="small" icon={Trash2} onClick={() => remove(failing)}>
      {t('removeFailing', { count: failing.length })}
    </Button>
  );
  return (
    <Panel title={t('examples')} actions={removeAll}>
      <div ref={frame} tabIndex={-1} className={form.stack}>
        <p className="field-help">{t(examples.length > 0 ? 'examplesHelp' : 'noExamples')}</p>
        {failing.length > 0 && (
          <Notice tone="warning" title={t('failing', { count: failing.length })} actions={removeFailing} />
        )}
        <ul className={styles.examples} hidden={examples.length === 0}>
          {examples.map((example, index) => {
            const title = text(example.title);
            return (
              <li key={index} data-path={`/examples/${index}`}>
                <span>
                  {title} {failing.includes(index) && <Badge icon={TriangleAlert}>{t('fails')}</Badge>}
                </span>
                <Button
                  variant="quiet"
                  size="small"
                  icon={Pencil}
                  iconOnly
                  aria-expanded={retitled === index}
                  onClick={() => setRetitled(retitled === index ? undefined : index)}
                >
                  {t('retitle', { title })}
                </Button>
                <Button variant="quiet" size="small" icon={Trash2} iconOnly onClick={() => remove([index])}>
                  {t('removeExample', { title })}
                </Button>
                {retitled === index && (
                  <WordingField
                    label={t('exampleTitle')}
                    value={example.title}
                    onChange={(next = '') =>
                      edit((file) => Object.assign(file.examples?.[index] ?? {}, { title: next }))
                    }
                  />
                )}
              </li>
            );
          })}
        </ul>
      </div>
    </Panel>
  );
}
