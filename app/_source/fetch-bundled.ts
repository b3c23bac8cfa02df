import { fetchText } from '../_browser/fetch-file.ts';

/** Undefined when there is no such file. Throws when it could not be fetched. */
export function fetchScenarioText(id: string): Promise<string | undefined> {
  return fetchText(`/scenarios/${encodeURIComponent(id)}.json`);
}
