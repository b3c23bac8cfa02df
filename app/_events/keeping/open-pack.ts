import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { askEvents } from '../ask-worker.ts';
import { keepNew } from './event-store.ts';

export type OpenedPack = { readonly packId: string } | { readonly fault: Problem };

/** Keeps a pack beside all that is here, its own earlier versions included. */
export async function openPack(text: string): Promise<OpenedPack> {
  const { pack, problems } = await askEvents((api) => api.readPack(text));
  return pack ? { packId: await keepNew('pack', pack) } : { fault: problems[0] };
}
