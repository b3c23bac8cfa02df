import type { ReactNode } from 'react';

export function BoxesTab(): ReactNode {
  return null;
}
