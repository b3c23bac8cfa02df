import type { ReactNode } from 'react';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';

export function LayoutManager(): ReactNode {
  return <LayoutSelect />;
}
