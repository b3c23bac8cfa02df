import { assetUrl } from '../_ui/routes.ts';

/** Undefined when there is no such file. Throws when it could not be fetched. */
async function fetchText(folder: string, id: string): Promise<string | undefined> {
  const response = await fetch(assetUrl(`/${folder}/${encodeURIComponent(id)}.json`));
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  // Some hosts answer for a missing file with a page of their own.
  return response.headers.get('content-type')?.includes('text/html') ? undefined : response.text();
}

export function fetchScenarioText(id: string): Promise<string | undefined> {
  return fetchText('scenarios', id);
}

export function fetchOverlayText(id: string): Promise<string | undefined> {
  return fetchText('overlays', id);
}
