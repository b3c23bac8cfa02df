import { IntlMessageFormat } from 'intl-messageformat';
import { useLocale, useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { Wordable } from '../../scenario-schema/problems/finding.ts';
import { withParticles } from '../../scenario-schema/wording/particles.ts';

/** Words a problem in the language of the page. It needs the `problems` namespace. */
export function useProblemText(): (problem: Wordable) => string {
  const t = useTranslations('problems');
  const locale = useLocale();
  return useCallback(
    function wordProblem({ code, values, suggestion, cause }: Wordable): string {
      // Messages about expressions hold angle brackets, which `t` would read as tags.
      const word = (key: Wordable['code'], given: Wordable['values']): string =>
        withParticles(String(new IntlMessageFormat(t.raw(key), locale, undefined, { ignoreTag: true }).format(given)));
      const sentence = word(code, cause && locale !== 'en' ? { ...values, reason: wordProblem(cause) } : values);
      return suggestion === undefined ? sentence : `${sentence} ${word('didYouMean', { suggestion })}`;
    },
    [t, locale],
  );
}
