/** Whoever holds unsaved work adds a function that stores it. Only the editor does, so this stays light for the rest. */
export const pendingWrites = new Set<() => Promise<void>>();

/** For a page that is about to be left on purpose. Work that cannot be stored still asks before it is lost. */
export async function finishWrites(): Promise<void> {
  // A field hands over what was typed as it loses the focus, and a draft takes its address just after it is stored.
  const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  await nextTask();
  await Promise.allSettled([...pendingWrites].map((write) => write()));
  await nextTask();
}
