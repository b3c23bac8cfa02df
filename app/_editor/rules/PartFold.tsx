import { type ReactNode, useState } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import form from '../fields/Form.module.css';
import { isWithin } from '../pointers.ts';
import { useWorkbench } from '../workbench.ts';
import { useOpenOverlay } from './open-overlay.ts';

interface PartFoldProps {
  readonly title: string;
  /** The keys of the overlay that it edits. */
  readonly parts: readonly (keyof Overlay)[];
  readonly count?: number;
  readonly children: ReactNode;
}

/** Its fields are made only while it is open, or when a visit is about one of them. */
export function PartFold({ title, parts, count, children }: PartFoldProps): ReactNode {
  const { visited } = useWorkbench();
  const { pointerTo } = useOpenOverlay();
  const [open, setOpen] = useState(false);
  const isVisited = parts.some((part) => isWithin(visited?.path, pointerTo(part)));
  return (
    <details className={form.fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {count ? <span className={form.aside}>{count}</span> : null}
      </summary>
      {(open || isVisited) && (
        <div className={form.stack} data-path={pointerTo(parts[0])}>
          {children}
        </div>
      )}
    </details>
  );
}
