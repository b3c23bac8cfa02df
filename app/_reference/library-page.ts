/** One page for all the overlays of the library, most of which no bundled scenario uses. */
import type { EngineCatalogs } from '../../engine/messages.ts';
import type { Block, Passage, Reference, Section } from '../../engine/rulebook/document.ts';
import { anchorsIn } from '../../engine/rulebook/page/anchors.ts';
import type { RulesPage } from '../../engine/rulebook/page/rules-page.ts';
import { pageWords } from '../../engine/rulebook/page/words.ts';
import { writeRulebook } from '../../engine/rulebook/rulebook.ts';
import { STANDARD_RULES } from '../../engine/rulebook/rules/index.ts';
import { STANDARD_SCENARIO } from '../../engine/rulebook/standard/scenario.ts';
import { translatorOf, voiceOf } from '../../engine/rulebook/voice.ts';
import { allSections } from '../../engine/rulebook/walk.ts';
import { figuresOf } from '../../engine/setup/figures.ts';
import { demoOf } from '../../scenario-schema/format/library.ts';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';

export const LIBRARY = 'library';

/** The overlay's part of its demonstration's book, with its terrains and tokens. */
function overlaySection(overlay: Overlay, library: readonly Overlay[], catalogs: EngineCatalogs): Section[] {
  const demo = { ...demoOf(overlay, library), examples: [] };
  const sections = allSections(writeRulebook(figuresOf(demo), voiceOf(catalogs, demo)).sections);
  const at = (anchor: string): Section[] => sections.filter((section) => section.anchor === anchor);
  const parts = [
    ...at('terrains').map((terrains) => ({ ...terrains, anchor: `terrains.${overlay.id}` })),
    ...Object.keys(overlay.tokens ?? {}).flatMap((kind) => at(`token.${kind}`)),
  ];
  return at(`overlay.${overlay.id}`).map((own) => ({ ...own, sections: [...own.sections, ...parts] }));
}

/** A link to a standard rule now leads to its book. One to anything else that was left behind is dropped. */
function relinked(sections: readonly Section[], anchors: ReadonlySet<string>): Section[] {
  const link = (reference: Reference): Reference[] => {
    if (reference.book || anchors.has(reference.anchor)) return [reference];
    return STANDARD_RULES.filter(({ id }) => id === reference.anchor).map(({ book }) => ({ ...reference, book }));
  };
  const passage = <Part extends Passage>(part: Part): Part => ({
    ...part,
    changes: part.changes
      ?.map(({ label, rules }) => ({ label, rules: rules.flatMap(link) }))
      .filter(({ rules }) => rules.length > 0),
  });
  const block = (part: Block): Block[] => {
    if (part.kind === 'list') return [{ ...part, items: part.items.map(passage) }];
    if (part.kind !== 'paragraph') return [part];
    const paragraph = passage(part);
    return paragraph.text || paragraph.changes?.length ? [paragraph] : [];
  };
  return sections.map((section) => ({
    ...section,
    blocks: section.blocks.flatMap(block),
    sections: relinked(section.sections, anchors),
  }));
}

export function writeLibraryPage(library: readonly Overlay[], catalogs: EngineCatalogs): RulesPage {
  const t = translatorOf(catalogs.page, catalogs.language);
  const { players, settings } = figuresOf(STANDARD_SCENARIO);
  const sections = library
    .flatMap((overlay) => overlaySection(overlay, library, catalogs))
    .sort((a, b) => a.title.localeCompare(b.title, catalogs.language));
  const book = {
    title: t('library.title', {}),
    summary: t('library.summary', {}),
    tradeRates: settings.tradeRates,
    sections: relinked(sections, new Set(anchorsIn(sections))),
  };
  return { tables: [{ players, with: [], book }], examples: [], words: pageWords(t) };
}
