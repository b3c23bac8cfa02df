import { IntlMessageFormat } from 'intl-messageformat';
import { useLocale, useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import { withParticles } from '../../scenario-schema/wording/particles.ts';

type Wordable = Pick<Finding, 'code' | 'values' | 'suggestion'>;

/** Words a problem in the language of the page. It needs the `problems` namespace. */
export function useProblemText(): (problem: Wordable) => string {
  const t = useTranslations('problems');
  const locale = useLocale();
  return useCallback(
    ({ code, values, suggestion }) => {
      // Messages about expressions hold angle brackets, which `t` would read as tags.
      const word = (key: Finding['code'], given: Finding['values']): string =>
        withParticles(String(new IntlMessageFormat(t.raw(key), locale, undefined, { ignoreTag: true }).format(given)));
      const sentence = word(code, values);
      return suggestion === undefined ? sentence : `${sentence} ${word('didYouMean', { suggestion })}`;
    },
    [t, locale],
  );
}
