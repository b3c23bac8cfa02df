import { useTranslations } from 'next-intl';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import type { Refusal } from './draft-file.ts';

/** Says why the file of that name was not opened. */
export function useRefusalText(): (refusal: Refusal, name: string) => string {
  const t = useTranslations('drafts.refused');
  return (refusal, name) => t(refusal, { name, megabytes: LIMITS.bytes / 2 ** 20 });
}
