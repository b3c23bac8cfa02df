import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { OWN_OVERLAY_ID, ownOverlayOf } from '../edits/own-overlay.ts';
import { useWording } from '../fields/use-figures.ts';
import { useWorkbench } from '../workbench.ts';

/** The overlay that takes a new token or terrain, and the menu that picks it: at first, the one whose page led here. */
export function useHomeOverlay(table: 'tokens' | 'terrains'): [homeIn: (file: Scenario) => Overlay, menu: ReactNode] {
  const t = useTranslations('editor');
  const wording = useWording();
  const { overlays = [] } = useEditing().scenario;
  const { visited } = useWorkbench();
  const [picked, pick] = useState(overlays.find((_, index) => visited?.path === `/overlays/${index}/${table}`)?.id);
  const titles = new Map([[OWN_OVERLAY_ID, t('ownOverlayTitle')]]);
  for (const { id, title } of overlays) titles.set(id, wording.titleOr(title, id));
  const home = picked !== undefined && titles.has(picked) ? picked : OWN_OVERLAY_ID;
  const options = [...titles].map(([value, label]) => ({ value, label }));
  return [
    (file): Overlay => file.overlays?.find(({ id }) => id === home) ?? ownOverlayOf(file, t('ownOverlayTitle')),
    titles.size > 1 && <Select label={t('tables.home')} value={home} options={options} onChange={pick} />,
  ];
}
