import { GitFork } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { makeOwnCopy } from '../edits/details.ts';
import { setScenarioPart } from '../edits/settings.ts';
import styles from '../fields/Form.module.css';
import { useCopyWords } from './use-own-copy.ts';

const LICENSES = ['CC BY 4.0', 'CC BY-SA 4.0', 'CC BY-NC 4.0', 'CC0 1.0', 'MIT'];

export function CreditsPanel(): ReactNode {
  const t = useTranslations('editor.details');
  const { scenario, edit } = useEditing();
  const { authors = [], license = '' } = scenario;
  const words = useCopyWords();
  const licenses = useId();
  // The file has no place for a line that is still empty.
  const [typed, setTyped] = useState<string>();
  function typeAuthors(text: string): void {
    const names = text.split('\n').flatMap((line) => line.trim() || []);
    setTyped(text);
    edit((file) => setScenarioPart(file, 'authors', names.length > 0 ? names : undefined));
  }
  return (
    <Panel title={t('credits')}>
      <div className={styles.stack}>
        <div className={styles.pair}>
          <Field
            label={t('authors')}
            help={t('authorsHelp')}
            data-path="/authors"
            multiline
            value={typed ?? authors.join('\n')}
            onChange={typeAuthors}
            onBlur={() => setTyped(undefined)}
          />
          <Field
            label={t('license')}
            help={t('licenseHelp')}
            data-path="/license"
            list={licenses}
            value={license}
            onChange={(text) => edit((file) => setScenarioPart(file, 'license', text || undefined))}
          />
          <datalist id={licenses}>
            {LICENSES.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </div>
        {authors.length > 0 && (
          <div className={styles.figure}>
            <div>
              <Button size="small" icon={GitFork} onClick={() => edit((file) => makeOwnCopy(file, words))}>
                {t('makeOwn')}
              </Button>
            </div>
            <p className="field-help">{t('makeOwnHelp')}</p>
          </div>
        )}
      </div>
    </Panel>
  );
}
