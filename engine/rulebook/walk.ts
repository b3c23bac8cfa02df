import type { Passage, Section } from './document.ts';

export function allSections(sections: readonly Section[]): Section[] {
  return sections.flatMap((part) => [part, ...allSections(part.sections)]);
}

/** Those of the section itself, without their notes. */
export function passagesIn({ blocks }: Section): Passage[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'list') return block.items;
    return block.kind === 'paragraph' || block.kind === 'notice' ? [block] : [];
  });
}
