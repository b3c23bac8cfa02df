import { Bookmark, Clock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useState } from 'react';
import { useWhen } from '../../_i18n/use-when.ts';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import cards from '../Drafts.module.css';
import type { Version } from '../draft.ts';
import { draftStore } from '../drafts.ts';
import { NameForm } from '../NameForm.tsx';
import { useStored } from '../use-stored.ts';
import styles from './Versions.module.css';
import { VersionView } from './VersionView.tsx';
import { AUTOMATIC_VERSIONS, VERSION_MINUTES } from './version-store.ts';

interface VersionsProps {
  readonly draftId: string;
  /** The draft as it is now. */
  readonly text: string;
  /** Stores the draft, and gives the id that it is stored under. */
  readonly settle: () => Promise<string>;
  readonly onRestore: (text: string) => void;
}

function Versions({ draftId, text, settle, onRestore }: VersionsProps): ReactNode {
  const t = useTranslations('drafts.versions');
  const unavailable = useTranslations('drafts')('unavailable');
  const when = useWhen();
  const stored = useStored(useCallback(() => draftStore.versions.list(draftId), [draftId]));
  const versions = stored.status === 'ready' ? stored.value : [];
  const [pickedId, pick] = useState<string>();
  const [named, setNamed] = useState(0);
  const [failed, setFailed] = useState(false);
  const picked = versions.find(({ id }) => id === pickedId) ?? versions.at(0);

  function attempt(work: Promise<unknown>): void {
    setFailed(false);
    work.catch(() => setFailed(true));
  }

  async function keepPresent(name?: string): Promise<void> {
    await draftStore.versions.keep({ draftId: await settle(), text, createdAt: Date.now(), ...(name && { name }) });
  }

  async function nameIt(name: string): Promise<void> {
    await keepPresent(name);
    pick(undefined);
    setNamed(named + 1);
  }

  // The undo history ends with the tab, so what is replaced must be a version first.
  async function restore(version: Version): Promise<void> {
    await keepPresent();
    onRestore(version.text);
  }

  return (
    <div className={styles.versions}>
      <div className={styles.side}>
        <NameForm
          key={named}
          autoFocus={named > 0}
          required
          label={t('nameNow')}
          placeholder={t('nameHint')}
          submitLabel={t('keep')}
          onSubmit={(name) => attempt(nameIt(name))}
        />
        {failed && <Notice tone="error">{t('failed')}</Notice>}
        {versions.length > 0 && (
          <div role="radiogroup" aria-label={t('list')} className={styles.list}>
            {versions.map((version) => (
              <label key={version.id} data-named={version.name !== undefined}>
                <input type="radio" name="version" checked={version === picked} onChange={() => pick(version.id)} />
                <span>
                  <strong>{version.name ?? when(version.createdAt)}</strong>
                  <small>{version.name === undefined ? t('automatic') : when(version.createdAt)}</small>
                </span>
                <Icon of={version.name === undefined ? Clock : Bookmark} />
              </label>
            ))}
          </div>
        )}
        <p className="small-note">{t('help', { count: AUTOMATIC_VERSIONS, minutes: VERSION_MINUTES })}</p>
      </div>
      {picked && (
        <VersionView
          key={picked.id}
          version={picked}
          versions={versions}
          text={text}
          onRestore={() => attempt(restore(picked))}
          onRename={(name) => attempt(draftStore.versions.rename(picked, name))}
        />
      )}
      {stored.status === 'unavailable' && <Notice tone="warning">{unavailable}</Notice>}
      {stored.status === 'ready' && !picked && (
        <div className={cards.empty}>
          <h3>{t('none')}</h3>
          <p>{t('noneHelp')}</p>
        </div>
      )}
    </div>
  );
}

export function VersionsDialog(
  props: VersionsProps & { readonly open: boolean; readonly onClose: () => void },
): ReactNode {
  const t = useTranslations('drafts.versions');
  const { open, onClose, ...rest } = props;
  return (
    <Dialog open={open} title={t('title')} onClose={onClose}>
      <Versions {...rest} />
    </Dialog>
  );
}
