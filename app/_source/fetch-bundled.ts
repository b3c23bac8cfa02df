import { assetUrl } from '../_ui/routes.ts';

/** Undefined when there is no such file. Throws when it could not be fetched. */
export async function fetchScenarioText(id: string): Promise<string | undefined> {
  const response = await fetch(assetUrl(`/scenarios/${encodeURIComponent(id)}.json`));
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  // Some hosts answer for a missing file with a page of their own.
  return response.headers.get('content-type')?.includes('text/html') ? undefined : response.text();
}
