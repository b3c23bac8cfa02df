import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { isError, type Problem } from '../../scenario-schema/problems/finding.ts';
import { readDraftFile } from '../_drafts/draft-file.ts';
import { draftStore } from '../_drafts/drafts.ts';
import { useRefusalText } from '../_drafts/use-refusal-text.ts';
import { useStored } from '../_drafts/use-stored.ts';
import { packTextOf } from '../_events/keeping/pack-file.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { useWhen } from '../_i18n/use-when.ts';
import { asScenarioText } from '../_share/pioneers/convert.ts';
import type { Choice } from '../_source/use-scenario-choices.ts';
import { FileButton } from '../_ui/FileButton.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Panel } from '../_ui/Panel.tsx';
import { Select } from '../_ui/Select.tsx';
import styles from './Changes.module.css';
import type { Side } from './Comparison.tsx';

interface SidePickerProps {
  readonly title: string;
  readonly choices: readonly Choice[];
  readonly onChange: (side: Side | undefined) => void;
}

/** One of the choices, a version of a draft, or a file. A file is only read, never kept. */
export function SidePicker({ title, choices, onChange }: SidePickerProps): ReactNode {
  const t = useTranslations('changes.page');
  const refusalText = useRefusalText();
  const when = useWhen();
  const [file, setFile] = useState<Choice>();
  const [picked, setPicked] = useState({ value: '', version: '' });
  const [refusal, setRefusal] = useState<string>();
  const [notCarried, setNotCarried] = useState<readonly Problem[]>([]);
  const problemText = useProblemText();
  const wanted = useRef<Choice>(undefined);
  const all = file ? [file, ...choices] : choices;
  const chosen = all.find(({ value }) => value === picked.value);
  const draftId = chosen?.draft?.id ?? '';
  const stored = useStored(useCallback(() => draftStore.versions.list(draftId), [draftId]));
  const versions = (stored.status === 'ready' ? stored.value : []).map(({ id, name, createdAt, text }): Choice => {
    const label = name === undefined ? when(createdAt) : `${name} (${when(createdAt)})`;
    return { value: id, label, name: `${chosen?.name}, ${label}`, read: async () => text };
  });

  async function show(choice: Choice | undefined, next: typeof picked): Promise<void> {
    wanted.current = choice;
    setPicked(next);
    const text = await choice?.read().catch(() => undefined);
    if (wanted.current !== choice) return;
    setRefusal(choice && text === undefined ? t('notLoaded', { name: choice.name }) : undefined);
    onChange(choice && text !== undefined ? { label: choice.name, text } : undefined);
  }

  async function open([opened]: File[]): Promise<void> {
    const { name } = opened;
    const pack = await packTextOf(opened);
    const read = pack === undefined ? await readDraftFile(opened) : { text: pack };
    if ('refusal' in read) return setRefusal(refusalText(read.refusal, name));
    const converted = await asScenarioText(name, read.text);
    if (!converted) return setRefusal(refusalText('notConverted', name));
    const { text, problems } = converted;
    if (text === undefined) return setRefusal(problemText(problems.filter(isError)[0]));
    const choice = { value: 'file', name, label: name, read: async () => text };
    setNotCarried(problems);
    setFile(choice);
    return show(choice, { value: choice.value, version: '' });
  }

  return (
    <Panel title={title}>
      <div className={styles.picker}>
        <Select
          label={title}
          hideLabel
          value={picked.value}
          options={[{ value: '', label: t('choose') }, ...all]}
          onChange={(value) =>
            show(
              all.find((each) => each.value === value),
              { value, version: '' },
            )
          }
        />
        <FileButton icon={FolderOpen} onPick={open}>
          {t('file')}
        </FileButton>
        {versions.length > 0 && (
          <Select
            label={t('version')}
            className={styles.whole}
            value={picked.version}
            options={[{ value: '', label: t('now') }, ...versions]}
            onChange={(version) =>
              show(versions.find(({ value }) => value === version) ?? chosen, { ...picked, version })
            }
          />
        )}
        {chosen === file && notCarried.length > 0 && (
          <Notice title={t('notCarried')} className={styles.whole}>
            {notCarried.map((problem, index) => (
              <p key={index}>{problemText(problem)}</p>
            ))}
          </Notice>
        )}
        {refusal && (
          <Notice tone="error" className={styles.whole}>
            {refusal}
          </Notice>
        )}
      </div>
    </Panel>
  );
}
