import Link from 'next/link';
import type { ReactNode } from 'react';
import { assetUrl } from '../../_ui/routes.ts';
import styles from './Shelf.module.css';

export interface Entry {
  readonly href: string;
  readonly title: string;
  readonly summary: string;
  readonly facts?: readonly string[];
  readonly picture?: string;
}

interface ShelfProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly children?: ReactNode;
}

export function Shelf({ title, entries, children }: ShelfProps): ReactNode {
  return (
    <section className={styles.shelf}>
      <h2>{title}</h2>
      {entries.length > 0 && (
        <ul>
          {entries.map(({ href, title: name, summary, facts, picture }) => (
            <li key={href}>
              {picture && <img src={assetUrl(picture)} alt="" loading="lazy" />}
              <div>
                <Link prefetch={false} href={href}>
                  {name}
                </Link>
                {facts && <p className={styles.facts}>{facts.join(' · ')}</p>}
                <p>{summary}</p>
              </div>
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}
