'use client';
import { lazy, type ReactNode, Suspense, useRef } from 'react';
import { useNearScreen } from '../../_browser/use-near-screen.ts';

const DraftShelf = lazy(() => import('./DraftShelf.tsx').catch(() => ({ default: (): ReactNode => null })));

/** Most readers come for a book, so the drafts' store is loaded only as this place comes near the screen. */
export function OwnDrafts(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const near = useNearScreen(place);
  return (
    <div ref={place}>
      <Suspense>{near && <DraftShelf />}</Suspense>
    </div>
  );
}
