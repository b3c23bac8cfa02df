/** Sizes on paper, in millimeters. */

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** The same on both papers, so that lines break alike. */
const TEXT_WIDTH = 186;
/** They hold the head and the foot of a page. */
export const MARGINS = { top: 20, bottom: 15 };

/** What a page has left for its content. */
export function roomOn(paper: Paper): Size {
  return { width: TEXT_WIDTH, height: Math.floor(PAPER_SIZES[paper].height - MARGINS.top - MARGINS.bottom) };
}

const LETTER_REGIONS = ['US', 'CA', 'MX', 'CL', 'CO', 'CR', 'GT', 'PA', 'PH', 'PR', 'SV', 'VE'];

/** The usual paper of a language tag's country, such as Letter for `es-MX`. */
export function paperFor(languageTag: string): Paper {
  return languageTag.split('-').some((part) => LETTER_REGIONS.includes(part)) ? 'letter' : 'a4';
}
