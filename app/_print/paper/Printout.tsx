import { type CSSProperties, type ReactNode, useState } from 'react';
import styles from './Sheet.module.css';

/** The wider paper, in CSS pixels. */
const WIDEST = 816;

/** Holds sheets. On screen they shrink to fit; on paper, all else on the page is left out. */
export function Printout({ children }: { readonly children: ReactNode }): ReactNode {
  const [fit, setFit] = useState(1);
  const [watch] = useState(() => (element: HTMLDivElement) => {
    const observer = new ResizeObserver(([{ contentRect }]) => setFit(Math.min(1, contentRect.width / WIDEST) || 1));
    observer.observe(element);
    return () => observer.disconnect();
  });
  return (
    <div ref={watch} className={styles.printout} style={{ '--fit': fit } as CSSProperties}>
      {children}
    </div>
  );
}
