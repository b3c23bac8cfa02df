import { LibraryBig, PencilLine, SlidersHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { NamedIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { useEditing } from '../editing.ts';
import { addEmptyOverlay } from '../edits/overlay-parts.ts';
import { OWN_OVERLAY_ID, ownOverlayOf } from '../edits/own-overlay.ts';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { SettingsPanel } from '../settings/SettingsPanel.tsx';
import { useKept, useWorkbench } from '../workbench.ts';
import { AddByName } from './AddByName.tsx';
import { LibraryPanel } from './LibraryPanel.tsx';
import { OverlayPanel } from './OverlayPanel.tsx';
import { OpenOverlayContext } from './open-overlay.ts';
import styles from './RulesTab.module.css';

/** An overlay is known by its id, so that the view follows it when it moves. */
type View = 'settings' | 'library' | { readonly id: string; readonly index?: number };

function viewOfPath({ overlays = [] }: Scenario, path: string): View {
  const [, part, key] = path.split('/');
  const index =
    part === 'overlays'
      ? Number(key)
      : overlays.findIndex(
          ({ id, options = {} }) =>
            part === 'options' && Object.keys(options).some((name) => [name, `${id}.${name}`].includes(key)),
        );
  return overlays[index] ? { id: overlays[index].id, index } : 'settings';
}

/** A faulty file may have an id twice, and the second must be reachable to be removed. */
function indexInView({ overlays = [] }: Scenario, view: View): number {
  if (typeof view === 'string') return -1;
  const { id, index = -1 } = view;
  return overlays[index]?.id === id ? index : overlays.findIndex((overlay) => overlay.id === id);
}

export function RulesTab(): ReactNode {
  const t = useTranslations('editor');
  const { visited } = useWorkbench();
  const { scenario, edit } = useEditing();
  const wording = useWording();
  const { overlays = [] } = scenario;
  const [view, setView] = useKept<View>('rules.view', 'settings');
  const [followed, setFollowed] = useState<typeof visited>();
  if (visited !== followed) {
    setFollowed(visited);
    if (visited) setView(viewOfPath(scenario, visited.path));
  }
  const open = indexInView(scenario, view);

  // What was pressed may be gone, or far from what it opened, so the focus is taken there.
  const body = useRef<HTMLDivElement>(null);
  const [arrival, arrive] = useState<{ addRule: boolean }>();
  useEffect(() => {
    if (!arrival) return;
    body.current?.focus({ preventScroll: true });
    if ((body.current?.getBoundingClientRect().top ?? 0) < 0) body.current?.parentElement?.scrollIntoView();
    if (arrival.addRule) body.current?.querySelector<HTMLElement>('[data-add-rule]')?.click();
  }, [arrival]);
  function go(next: View, addRule: boolean = false): void {
    setView(next);
    arrive({ addRule });
  }
  function writeRule(): void {
    edit((file) => ownOverlayOf(file, t('ownOverlayTitle')));
    go({ id: OWN_OVERLAY_ID }, true);
  }
  function create(title: string): void {
    edit((file) => setView({ id: addEmptyOverlay(file, title) }));
  }

  return (
    <div className={form.stack}>
      <div className={styles.top}>
        <div className={styles.starts}>
          <Button variant="primary" icon={PencilLine} onClick={writeRule}>
            {t('rules.writeRule')}
          </Button>
          <Button icon={LibraryBig} aria-pressed={view === 'library'} onClick={() => go('library')}>
            {t('rules.openLibrary')}
          </Button>
        </div>
        <nav aria-label={t('rules.parts')} className={form.parts}>
          <Button
            size="small"
            icon={SlidersHorizontal}
            aria-pressed={open < 0 && view !== 'library'}
            onClick={() => setView('settings')}
          >
            {t('rules.standard')}
          </Button>
          {overlays.map(({ id, title, icon }, index) => (
            <Button key={index} size="small" aria-pressed={index === open} onClick={() => setView({ id, index })}>
              <NamedIcon icon={icon ?? 'scroll'} /> {wording.titleOr(title, id)}
            </Button>
          ))}
          <AddByName title={t('rules.newOverlay')} help={t('rules.newOverlayHelp')} variant="quiet" onAdd={create} />
        </nav>
      </div>
      <div ref={body} tabIndex={-1} className={styles.body}>
        {view === 'library' && <LibraryPanel onAdded={(id) => go({ id })} />}
        {view !== 'library' && open < 0 && <SettingsPanel />}
        {open >= 0 && (
          <OpenOverlayContext key={overlays[open].id} value={open}>
            <OverlayPanel onRemoved={() => go('settings')} />
          </OpenOverlayContext>
        )}
      </div>
    </div>
  );
}
