import { useTranslations } from 'next-intl';
import type { Translate } from '../../../engine/picture/terms.ts';

/** The wording that the tab shares with the command line. */
export function useBalanceWords(): Translate {
  return useTranslations('editor.balanceWords') as Translate;
}
