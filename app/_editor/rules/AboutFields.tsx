import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useEditing } from '../editing.ts';
import { setOverlayPart } from '../edits/overlay-parts.ts';
import { dependentsOf } from '../edits/overlays.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import { IconField } from '../fields/IconField.tsx';
import { useWording } from '../fields/use-figures.ts';
import { WordingField } from '../fields/WordingField.tsx';
import { useOpenOverlay } from './open-overlay.ts';
import styles from './RulesTab.module.css';

export function AboutFields(): ReactNode {
  const t = useTranslations('editor.rules.about');
  const { scenario } = useEditing();
  const { overlay, pointerTo, change } = useOpenOverlay();
  const wording = useWording();
  const { overlays = [] } = scenario;
  const { needs = [] } = overlay;
  const barred = [overlay, ...dependentsOf(scenario, overlay)].map(({ id }) => id);
  // A needed one that the scenario lacks can still be dropped.
  const offered = [...new Set([...overlays.map(({ id }) => id).filter((id) => !barred.includes(id)), ...needs])];
  const titleOf = (id: string): string => wording.titleOr(overlays.find((other) => other.id === id)?.title, id);
  return (
    <div className={styles.options}>
      <WordingField
        label={t('name')}
        value={overlay.title}
        onChange={(title = '') => change((own) => setOverlayPart(own, 'title', title))}
      />
      <WordingField
        label={t('summary')}
        data-path={pointerTo('summary')}
        multiline
        value={overlay.summary}
        onChange={(summary) => change((own) => setOverlayPart(own, 'summary', summary))}
      />
      <IconField
        label={t('icon')}
        value={overlay.icon}
        onChange={(icon) => change((own) => setOverlayPart(own, 'icon', icon))}
      />
      {offered.length > 0 && (
        <div data-path={pointerTo('needs')}>
          <ChoiceList
            label={t('needs')}
            help={t('needsHelp')}
            options={offered.map((value) => ({ value, label: titleOf(value) }))}
            chosen={needs}
            onChange={(ids) => change((own) => setOverlayPart(own, 'needs', ids))}
          />
        </div>
      )}
    </div>
  );
}
