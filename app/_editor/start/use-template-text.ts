import { useCallback } from 'react';
import { useCatalog } from './catalog.tsx';

/** Gives the text of a new scenario, or undefined when there is no such template. */
export function useTemplateText(): (id: string) => string | undefined {
  const { templates } = useCatalog();
  return useCallback((id) => templates.find((template) => template.id === id)?.text, [templates]);
}
