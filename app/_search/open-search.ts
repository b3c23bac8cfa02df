export const OPEN_SEARCH = 'hexwright:search';

/** Opens the search that the header's button holds. */
export function openSearch(): void {
  window.dispatchEvent(new Event(OPEN_SEARCH));
}
