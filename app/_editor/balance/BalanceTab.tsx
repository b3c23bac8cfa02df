import type { ReactNode } from 'react';

export function BalanceTab(): ReactNode {
  return null;
}
