import type { TokenTable } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useEditing } from '../editing.ts';
import type { Kind } from '../edits/token-tables.ts';

export interface KindProps {
  readonly overlayIndex: number;
  readonly kind: string;
}

interface KindEditing {
  readonly of: Kind;
  readonly table: TokenTable;
  readonly path: string;
  /** The same kind in a fresh parse of the file. */
  readonly within: (file: Scenario) => Kind;
  readonly change: (alter: (table: TokenTable, of: Kind) => void) => void;
}

export function useKind({ overlayIndex, kind }: KindProps): KindEditing {
  const { scenario, edit } = useEditing();
  const within = (file: Scenario): Kind => ({ scenario: file, overlay: (file.overlays ?? [])[overlayIndex], kind });
  const tableOf = ({ overlay }: Kind): TokenTable => overlay.tokens?.[kind] ?? { faces: {} };
  return {
    of: within(scenario),
    table: tableOf(within(scenario)),
    path: `/overlays/${overlayIndex}/tokens/${kind}`,
    within,
    change: (alter) => edit((file) => alter(tableOf(within(file)), within(file))),
  };
}
