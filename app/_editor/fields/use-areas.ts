import { areasOf } from '../../../scenario-schema/format/layout.ts';
import { useEditing } from '../editing.ts';
import { useWording } from './use-figures.ts';

/** The regions and tags of every layout, as a form offers them. A chosen one that is gone can still be dropped. */
export function useAreas(chosen: readonly string[]): { value: string; label: string }[] {
  const { scenario } = useEditing();
  const wording = useWording();
  const areas = new Set([...scenario.layouts.flatMap(areasOf), ...chosen]);
  return [...areas].map((value) => ({ value, label: wording.area(value) }));
}
