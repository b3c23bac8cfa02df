'use client';
import { createContext, type ReactNode, use } from 'react';
import type { TemplateId } from './templates.ts';

/** What the site ships to start from and to borrow from. It is made while the site is built. */
export interface Catalog {
  readonly templates: readonly {
    readonly id: TemplateId;
    readonly text: string;
    readonly players: readonly number[];
    readonly hexes: number;
    readonly blank: boolean;
  }[];
  readonly scenarios: readonly {
    readonly id: string;
    readonly title: string;
    readonly players: readonly number[];
    readonly hasOverlays: boolean;
  }[];
}

const CatalogContext = createContext<Catalog>({ templates: [], scenarios: [] });

export function CatalogProvider(props: { readonly value: Catalog; readonly children: ReactNode }): ReactNode {
  return <CatalogContext {...props} />;
}

export function useCatalog(): Catalog {
  return use(CatalogContext);
}
