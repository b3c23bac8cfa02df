/** Where a saved example goes. */

import { createContext, use, useRef } from 'react';
import type { Example } from '../../../../scenario-schema/format/example.ts';
import type { Scenario } from '../../../../scenario-schema/format/scenario.ts';
import { fileText } from '../../../../scenario-schema/write/json-print.ts';
import { randomId } from '../../../_drafts/draft.ts';
import { askToKeepDrafts, draftStore, openDraft } from '../../../_drafts/drafts.ts';
import { editJson } from '../../../_editor/document/json-patch.ts';
import { fetchScenarioText } from '../../../_source/fetch-bundled.ts';
import type { TableHandle } from '../../controls.ts';

/** An editor that shows the table owns the draft's text, and takes the example itself. */
export const EditorKeeper = createContext<((example: Example) => void) | undefined>(undefined);

export type Keeping =
  | { readonly status: 'added' | 'copied'; readonly draftId: string }
  | { readonly status: 'handedOver' | 'brokenDraft' | 'notStored' };

export type Keep = (example: Example) => Promise<Keeping>;

/** The rest of the text stays as it is, comments included. `undefined` if it has no place for an example. */
export function withExample(text: string, example: Example): string | undefined {
  const edited = editJson<Partial<Scenario> | null>(text, (scenario) => {
    if (!scenario?.layouts) return;
    scenario.examples ??= [];
    if (Array.isArray(scenario.examples)) scenario.examples.push(example);
  });
  return edited === text ? undefined : edited;
}

/** Without a draft, the first example starts one from the game's scenario, and later ones join it. */
export function useKeeper({ origin, scenario }: Pick<TableHandle, 'origin' | 'scenario'>): Keep {
  const editor = use(EditorKeeper);
  const copyId = useRef<string>(undefined);

  async function store(example: Example): Promise<Keeping> {
    const id = copyId.current ?? origin.draft;
    const opened = id === undefined ? undefined : await openDraft(id);
    const draft = opened?.status === 'ready' ? opened.draft : undefined;
    const bundled =
      !draft && origin.scenario ? await fetchScenarioText(origin.scenario).catch(() => undefined) : undefined;
    const text = withExample(draft?.text ?? bundled ?? fileText(scenario), example);
    if (text === undefined) return { status: 'brokenDraft' };
    askToKeepDrafts();
    const saved = await (draft
      ? draftStore.save({ id: draft.id, revision: draft.revision, writer: randomId(), text })
      : draftStore.create(text));
    if (saved.id !== origin.draft) copyId.current = saved.id;
    return { status: saved.id === id ? 'added' : 'copied', draftId: saved.id };
  }

  return async (example) => {
    if (!editor) return store(example).catch((): Keeping => ({ status: 'notStored' }));
    editor(example);
    return { status: 'handedOver' };
  };
}
