/** Keeps choices in the address, for a reload or a link, without a step in the history. An empty one is dropped. */
export function rememberInAddress(choices: Readonly<Record<string, string | number>>): void {
  const url = new URL(window.location.href);
  for (const [name, value] of Object.entries(choices)) {
    if (value === '') url.searchParams.delete(name);
    else url.searchParams.set(name, `${value}`);
  }
  window.history.replaceState(null, '', url);
}
