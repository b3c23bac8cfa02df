import { Bookmark, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Comparison, type Side } from '../../_changes/Comparison.tsx';
import { TextDifference } from '../../_changes/TextDifference.tsx';
import { useWhen } from '../../_i18n/use-when.ts';
import { Button } from '../../_ui/Button.tsx';
import { Select } from '../../_ui/Select.tsx';
import { DownloadButton } from '../DownloadButton.tsx';
import { isFromNewerRelease, type Version } from '../draft.ts';
import { NameForm } from '../NameForm.tsx';
import styles from './Versions.module.css';

interface VersionViewProps {
  readonly version: Version;
  readonly versions: readonly Version[];
  /** The draft as it is now. */
  readonly text: string;
  readonly onRestore: () => void;
  readonly onRename: (name: string) => void;
}

export function VersionView({ version, versions, text, onRestore, onRename }: VersionViewProps): ReactNode {
  const t = useTranslations('drafts.versions');
  const when = useWhen();
  const [otherId, setOtherId] = useState('');
  const [naming, setNaming] = useState(false);
  const newer = isFromNewerRelease(version);

  const sideOf = ({ name, createdAt, text }: Version): Side => ({
    text,
    label: name === undefined ? when(createdAt) : t('named', { name, when: when(createdAt) }),
  });
  const others = versions.filter(({ id }) => id !== version.id);
  const other = others.find(({ id }) => id === otherId);
  const sides = [sideOf(version), other ? sideOf(other) : { label: t('now'), text }];
  const [before, after] = other && other.createdAt < version.createdAt ? sides.reverse() : sides;
  const options = [
    { value: '', label: t('now') },
    ...others.map((one) => ({ value: one.id, label: sideOf(one).label })),
  ];

  function rename(name: string): void {
    onRename(name);
    setNaming(false);
  }

  return (
    <div className={styles.view}>
      <div className={styles.commands}>
        <Select
          label={t('against')}
          className={styles.choice}
          value={otherId}
          options={options}
          onChange={setOtherId}
        />
        <Button variant="primary" icon={RotateCcw} disabled={newer || version.text === text} onClick={onRestore}>
          {t('restore')}
        </Button>
        <Button icon={Bookmark} disabled={newer} aria-expanded={naming} onClick={() => setNaming(!naming)}>
          {t(version.name === undefined ? 'name' : 'rename')}
        </Button>
        <DownloadButton iconOnly text={() => version.text}>
          {t('download')}
        </DownloadButton>
      </div>
      {naming && (
        <NameForm
          autoFocus
          label={t('nameLabel')}
          help={t('nameHelp')}
          initial={version.name}
          submitLabel={t('saveName')}
          onSubmit={rename}
        />
      )}
      {newer ? (
        <p>{t('newer')}</p>
      ) : (
        <ErrorBoundary key={otherId} fallback={<TextDifference before={before.text} after={after.text} unfolded />}>
          <Comparison before={before} after={after} />
        </ErrorBoundary>
      )}
    </div>
  );
}
