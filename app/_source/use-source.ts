import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, useState } from 'react';
import { atAnchor, type Source, sourceOf, splitFragment } from '../_ui/source.ts';

/** The link's data in the fragment, once it has been read. A jump to an anchor would drop it, so it is put back. */
export function useLinkInAddress(wanted: boolean = true): string | undefined {
  const query = useSearchParams();
  const [link, setLink] = useState<string>();
  useEffect(() => {
    if (!wanted) return;
    function follow(event?: HashChangeEvent): void {
      const now = splitFragment(window.location.hash);
      const before = event ? splitFragment(new URL(event.oldURL).hash).link : '';
      const jumped = before && !now.link && now.anchor;
      if (jumped) window.history.replaceState(null, '', atAnchor(`#${before}`, now.anchor));
      else setLink((known) => now.link || (known && now.anchor ? known : now.anchor));
    }
    follow();
    window.addEventListener('hashchange', follow);
    return (): void => window.removeEventListener('hashchange', follow);
  }, [wanted, query]);
  return link;
}

/** The source that the address names: null for none, and undefined for the moment until a link has been read. */
export function useSource(): Source | null | undefined {
  const query = useSearchParams();
  const [draft, scenario] = ['draft', 'scenario'].map((name) => query.get(name) ?? undefined);
  const linked = query.get('source') === 'link';
  const link = useLinkInAddress(linked);
  return useMemo(
    () => (linked ? sourceOf({ link }) : (sourceOf({ draft, scenario }) ?? null)),
    [linked, link, draft, scenario],
  );
}
