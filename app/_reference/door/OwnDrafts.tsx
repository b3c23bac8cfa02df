'use client';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';

const DraftShelf = lazy(() => import('./DraftShelf.tsx').catch(() => ({ default: (): ReactNode => null })));

/** Most readers come for a book, so the drafts' store is loaded only as this place comes near the screen. */
export function OwnDrafts(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), {
      rootMargin: '300px',
    });
    if (place.current) watcher.observe(place.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={place}>
      <Suspense>{near && <DraftShelf />}</Suspense>
    </div>
  );
}
