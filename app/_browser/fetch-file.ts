import { assetUrl } from '../_ui/routes.ts';

function succeeded(response: Response): Response {
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  return response;
}

/** A file that the build has written, by its path on the site. */
export async function fetchJson<Content>(path: string): Promise<Content> {
  return succeeded(await fetch(assetUrl(path))).json();
}

/** Undefined when there is no such file. Throws when it could not be fetched. */
export async function fetchText(path: string): Promise<string | undefined> {
  const response = await fetch(assetUrl(path));
  if (response.status === 404) return undefined;
  // Some hosts answer for a missing file with a page of their own.
  return succeeded(response).headers.get('content-type')?.includes('text/html') ? undefined : response.text();
}
