import type { Remote } from 'comlink';
import type { Conversion } from '../../../scenario-schema/convert/pioneers/import-pioneers.ts';
import { askOnce } from '../../_browser/ask-once.ts';
import type { ConvertApi } from './convert.worker.ts';
import { isMap } from './is-map.ts';

/** Undefined when the worker could not be loaded, or was stopped. */
export function convert(
  question: (api: Remote<ConvertApi>) => Promise<Conversion>,
  signal?: AbortSignal,
): Promise<Conversion | undefined> {
  const worker = new Worker(new URL('./convert.worker.ts', import.meta.url), { type: 'module' });
  return askOnce(worker, question, signal).catch(() => undefined);
}

/** A Pioneers map is converted, and any other file's text stays as it is. */
export async function asScenarioText(name: string, text: string): Promise<Conversion | undefined> {
  return isMap(name, text) ? convert((api) => api.importMap(text)) : { text, problems: [] };
}
