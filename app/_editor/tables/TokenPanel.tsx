import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactNode, useState } from 'react';
import { TokenIcon } from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { addTokenKind, removeTokenKind } from '../edits/token-tables.ts';
import form from '../fields/Form.module.css';
import { useRemoval } from '../use-removal.tsx';
import { useWorkbench } from '../workbench.ts';
import { FaceSheet } from './FaceSheet.tsx';
import styles from './Tables.module.css';
import { TokenFields } from './TokenFields.tsx';
import { useHomeOverlay } from './use-home-overlay.tsx';
import { type KindProps, useKind } from './use-kind.ts';

export function TokenPanel(props: KindProps): ReactNode {
  const { kind } = props;
  const t = useTranslations('editor.tables.token');
  const { of, table, path, within } = useKind(props);
  const [remove, question] = useRemoval();
  const { scenario } = of;
  const terms = useTerms(scenario);
  const title = (
    <span className={form.titled}>
      <TokenIcon {...{ kind, scenario }} faceUp size={40} />
      {table.faceDown && <TokenIcon {...{ kind, scenario }} faceUp={false} size={40} />}
      {terms.token(kind)}
    </span>
  );
  const actions = (
    <Button
      variant="quiet"
      icon={Trash2}
      iconOnly
      onClick={() => remove({ name: terms.token(kind), removal: (file) => removeTokenKind(within(file)) })}
    >
      {t('remove', { token: terms.token(kind) })}
    </Button>
  );
  return (
    <Panel title={title} actions={actions}>
      <div className={styles.token} data-path={path}>
        <TokenFields {...props} />
        <div className={form.stack}>
          <FaceSheet {...props} />
          <p className="field-help">{t('facesHelp')}</p>
        </div>
      </div>
      {question}
    </Panel>
  );
}

export function NewTokenPanel(): ReactNode {
  const t = useTranslations('editor');
  const { edit } = useEditing();
  const { show } = useWorkbench();
  const [homeIn, homeMenu] = useHomeOverlay('tokens');
  const [title, setTitle] = useState('');
  function add(event: FormEvent): void {
    event.preventDefault();
    let path = '';
    edit((file) => {
      const overlay = homeIn(file);
      const kind = addTokenKind(file, overlay, title.trim() || t('tables.token.untitled'));
      path = `/overlays/${file.overlays?.indexOf(overlay)}/tokens/${kind}/faces/${kind}/text`;
    }, {});
    setTitle('');
    show('tables', { path });
  }
  return (
    <Panel title={t('tables.token.new')}>
      <div className={form.stack}>
        <p className="field-help">{t('tables.token.help')}</p>
        <form className={styles.adder} onSubmit={add}>
          <Field label={t('tables.token.newTitle')} value={title} onChange={setTitle} />
          {homeMenu}
          <Button type="submit" variant="primary" icon={Plus}>
            {t('tables.token.add')}
          </Button>
        </form>
      </div>
    </Panel>
  );
}
