'use client';
import { useEffect } from 'react';
import type { Seating } from './table-choice.ts';

/** Sends a reader who does have JavaScript from a table's copy to the page where the table can be changed. */
export function Forward({ to, players, with: added }: Seating & { readonly to: string }): null {
  const query = `players=${players}${added.length > 0 ? `&with=${added.join()}` : ''}`;
  useEffect(() => window.location.replace(`${to}?${query}${window.location.hash}`), [to, query]);
  return null;
}
