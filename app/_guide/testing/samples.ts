/** What a reader copies from the guide. */
import { guideText } from '../pages.ts';

const markdownOf = (page) => guideText(page, 'en').markdown;

export const blocksOf = (page) => Array.from(markdownOf(page).matchAll(/```jsonc\n(.*?)\n```/gs), ([, json]) => json);

/** The rows of the tutorial's table that has this first heading, without the backticks round a cell. */
export function tutorialRows(heading) {
  const table = markdownOf('tutorial')
    .split('\n\n')
    .find((block) => block.startsWith(`| ${heading} |`));
  const cellsOf = (row) => row.slice(2, -2).split(' | ');
  return table
    .split('\n')
    .slice(2)
    .map((row) => cellsOf(row).map((cell) => cell.replace(/^`(.*)`$/, '$1')));
}

export const FIRST_LINE = '"format": 1,';
