import type { ComponentProps } from 'react';
import { useEffect, useRef, useState } from 'react';

/** Whether a prerendered `details` is open, and its props. The reader may have opened it before the script arrived. */
export function useServedFold(): [open: boolean, props: ComponentProps<'details'>] {
  const ref = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(ref.current?.open ?? false), []);
  return [open, { ref, onToggle: (event) => setOpen(event.currentTarget.open), suppressHydrationWarning: true }];
}
