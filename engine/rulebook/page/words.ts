/** The wording of what a rules page adds to its book. */
import type { Translate } from '../../picture/terms.ts';
import { FLAGS, type Flag } from './flags.ts';

export interface PageWords {
  readonly contents: string;
  readonly key: string;
  readonly flags: Readonly<Record<Flag, { readonly label: string; readonly meaning: string }>>;
  /** Says whose work the page is, for a copy that travels without the site. */
  readonly colophon: string;
}

export function pageWords(t: Translate): PageWords {
  const flags = FLAGS.map((flag) => [flag, { label: t(`flags.${flag}`), meaning: t(`meanings.${flag}`) }]);
  return { contents: t('contents'), key: t('key'), flags: Object.fromEntries(flags), colophon: t('colophon') };
}
