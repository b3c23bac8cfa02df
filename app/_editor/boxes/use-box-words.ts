import { useLocale, useTranslations } from 'next-intl';
import type { Part, PartGroup } from '../../../engine/analysis/boxes/parts.ts';
import type { Translate } from '../../../engine/picture/terms.ts';
import type { Cell } from '../../../engine/rulebook/document.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useEditing } from '../editing.ts';
import { nameOfPart } from './name-of-part.ts';

interface BoxWords {
  boxes(ids: readonly string[], type?: Intl.ListFormatType): string;
  group(group: string): string;
  /** A part of the open scenario. */
  part(part: Pick<Part, 'group' | 'id'>): Cell;
  /** A key of a box's contents. */
  content(key: string): string;
}

export function useBoxWords(): BoxWords {
  const t = useTranslations('editor.boxes') as Translate;
  const locale = useLocale();
  const terms = useTerms(useEditing().scenario);
  const part: BoxWords['part'] = (each) => nameOfPart(each, terms, t);
  const content = (key: string): string => {
    const [first, second] = key.split('|');
    if (second) return t('twoFacedPart', { first: content(first), second: content(second) });
    const [group, id] = key.split('.') as [PartGroup, string];
    return group === 'token' ? t(`tokens.${id}`) : part({ group, id }).text;
  };
  return {
    boxes: (ids, type) => new Intl.ListFormat(locale, { type }).format(ids.map((id) => t(`names.${id}`))),
    group: (group) => t(`groups.${group}`),
    part,
    content,
  };
}
