import type { Section } from '../document.ts';
import { allSections, passagesIn } from '../walk.ts';

/** All that a link can name. */
export function anchorsIn(sections: readonly Section[]): string[] {
  const passages = allSections(sections).flatMap(passagesIn);
  const notes = passages.flatMap((passage) => passage.notes ?? []);
  return [...allSections(sections), ...passages, ...notes].flatMap(({ anchor }) => anchor ?? []);
}
