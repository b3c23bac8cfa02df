import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { neededBy } from '../../../scenario-schema/format/library.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { readDraftFile } from '../../_drafts/draft-file.ts';
import { useRefusalText } from '../../_drafts/use-refusal-text.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { fetchScenarioText } from '../../_source/fetch-bundled.ts';
import { FileButton } from '../../_ui/FileButton.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { type Bundle, bundleOf } from '../edits/overlay-transfer.ts';
import form from '../fields/Form.module.css';
import { useCatalog } from '../start/catalog.tsx';
import { useDraftChoices } from '../start/use-draft-choices.ts';
import styles from './LibraryPanel.module.css';
import { OverlayCard } from './OverlayCard.tsx';
import { readOverlaySource } from './overlay-file.ts';

interface BorrowProps {
  readonly onOffer: (bundle: Bundle) => void;
}

function OverlaysOf({ scenario, onOffer }: BorrowProps & { readonly scenario: Scenario }): ReactNode {
  const { overlays = [] } = scenario;
  return (
    <ul className={styles.shelf}>
      {overlays.map((overlay, index) => (
        <OverlayCard
          key={index}
          overlay={overlay}
          needed={neededBy(overlay, overlays)}
          onAdd={() => onOffer(bundleOf(scenario, overlay))}
        />
      ))}
    </ul>
  );
}

/** Overlays from a bundled scenario, a draft or a file. */
export function BorrowPanel({ onOffer }: BorrowProps): ReactNode {
  const t = useTranslations('editor.rules.borrow');
  const refusalText = useRefusalText();
  const problemText = useProblemText();
  const bundled = useCatalog().scenarios.filter(({ hasOverlays }) => hasOverlays);
  const drafts = useDraftChoices();
  const [picked, setPicked] = useState('');
  const [found, setFound] = useState<Scenario | string>();
  // A slow fetch must not overtake a later choice.
  const latest = useRef('');

  function read(text: string, name: string): void {
    const source = readOverlaySource(text);
    if ('bundle' in source) onOffer(source.bundle);
    else if ('fault' in source)
      setFound(t('faulty', { name, line: source.fault.line, problem: problemText(source.fault) }));
    else setFound(source.scenario.overlays?.length ? source.scenario : t('none', { name }));
  }
  function choose(value: string): void {
    latest.current = value;
    setPicked(value);
    setFound(undefined);
  }
  const sources = [
    ...bundled.map(({ id, title }) => ({ value: `bundled/${id}`, label: title, load: () => fetchScenarioText(id) })),
    ...drafts.map(({ id, title, text }) => ({
      value: `draft/${id}`,
      label: t('draft', { title }),
      load: async () => text,
    })),
  ];
  async function pick(value: string): Promise<void> {
    choose(value);
    const source = sources.find((each) => each.value === value);
    const text = await source?.load().catch(() => undefined);
    if (!source || latest.current !== value) return;
    if (text === undefined) setFound(t('offline', { name: source.label }));
    else read(text, source.label);
  }
  async function open(file: File): Promise<void> {
    choose('');
    const result = await readDraftFile(file);
    if ('text' in result) read(result.text, file.name);
    else setFound(refusalText(result.refusal, file.name));
  }

  return (
    <Panel title={t('title')}>
      <div className={form.stack}>
        <div className={styles.borrow}>
          <Select
            label={t('scenario')}
            hideLabel
            value={picked}
            options={[{ value: '', label: t('choose') }, ...sources]}
            onChange={pick}
          />
          <FileButton icon={FolderOpen} onPick={([file]) => open(file)}>
            {t('import')}
          </FileButton>
        </div>
        {typeof found === 'string' && <Notice tone="error">{found}</Notice>}
        {typeof found === 'object' && <OverlaysOf scenario={found} onOffer={onOffer} />}
      </div>
    </Panel>
  );
}
