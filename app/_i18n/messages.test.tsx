import { IntlMessageFormat } from 'intl-messageformat';
import { NextIntlClientProvider } from 'next-intl';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { CATALOGS } from './catalogs.ts';
import formatMessage from './format-message.ts';
import { LOCALES } from './locales.ts';
import { useProblemText } from './use-problem-text.ts';

function entriesOf(table: object, prefix = ''): [string, string][] {
  return Object.entries(table).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );
}

function wordedIn(locale, problems, problem) {
  const Worded = () => useProblemText()(problem);
  return renderToStaticMarkup(
    <NextIntlClientProvider locale={locale} timeZone="UTC" messages={{ problems }}>
      <Worded />
    </NextIntlClientProvider>,
  );
}

describe('messages', () => {
  it.each(LOCALES)('are all well formed in %s', (locale) => {
    for (const [key, message] of entriesOf(CATALOGS[locale])) {
      const ignoreTag = key.startsWith('problems.');
      expect(() => new IntlMessageFormat(message, locale, undefined, { ignoreTag }), key).not.toThrow();
    }
  });

  it("word a problem from the page's catalog, angle brackets and suggestion included", () => {
    const problem = { code: 'noSuchSeat', values: { seat: 5 }, suggestion: '2' };
    const problems = { noSuchSeat: 'No <seat> {seat}.', didYouMean: 'Try {suggestion}.' };
    expect(wordedIn('en', problems, problem)).toBe('No &lt;seat&gt; 5. Try 2.');
  });

  it('word the cause of a problem too, and not its English reason', () => {
    const cause = { code: 'stepAllowed', values: { move: '도로' } };
    const problem = { code: 'faultAt', values: { where: 'B3', reason: 'English' }, cause };
    const problems = { faultAt: '{where}: {reason}', stepAllowed: '{move}이(가) 허용됩니다.' };
    expect(wordedIn('ko', problems, problem)).toBe('B3: 도로가 허용됩니다.');
  });

  it('get their particles after a tag', () => {
    const values = { name: '빨강', b: (words) => <b key="b">{words}</b> };
    const worded = formatMessage('won', '<b>{name}</b>이(가) 이겼습니다.', values, { locale: 'ko' });
    expect(renderToStaticMarkup(worded)).toBe('<b>빨강</b>이 이겼습니다.');
  });
});
