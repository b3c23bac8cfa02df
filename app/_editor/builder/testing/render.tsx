/** The builder as markup, and what its fields show. */
import { NextIntlClientProvider } from 'next-intl';
import { renderToStaticMarkup } from 'react-dom/server';
import { CATALOGS } from '../../../_i18n/catalogs.ts';
import { EditingContext } from '../../editing.ts';
import { WorkbenchContext } from '../../workbench.ts';

export function markupOf(scenario, element, problems = []) {
  const kept = new Map(
    scenario.overlays.map(({ id, rules = [] }) => [`unfoldedRules/${id}`, rules.map((rule) => rule.id)]),
  );
  const onError = (error) => {
    throw error;
  };
  return renderToStaticMarkup(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={CATALOGS.en} onError={onError}>
      <WorkbenchContext value={{ kept, check: { problems } }}>
        <EditingContext value={{ scenario, layoutIndex: 0, layout: scenario.layouts[0] }}>{element}</EditingContext>
      </WorkbenchContext>
    </NextIntlClientProvider>,
  );
}

const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#x27;': "'" };
const unescaped = (text) => text.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);

/** Each value that a control shows, and each problem, with the pointer of the nearest field round it. */
export function shownIn(markup) {
  const pointers = [];
  const shown = [];
  for (const [, closing, tag, attributes, text] of markup.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    const attribute = (name) => new RegExp(` ${name}="([^"]*)"`).exec(attributes)?.[1];
    if (closing) {
      pointers.pop();
      if (tag === 'svg' && text.startsWith(' '))
        shown.push({ pointer: pointers.at(-1), kind: 'note', value: unescaped(text) });
      continue;
    }
    const pointer = attribute('data-path') ?? pointers.at(-1);
    const show = (kind, value) => shown.push({ pointer, kind, value: unescaped(value), label: unescaped(text) });
    if (tag === 'option' && attribute('selected') !== undefined) show('menu', attribute('value'));
    if (tag === 'textarea') show(attribute('aria-autocomplete') ? 'typed' : 'text', text);
    if (tag === 'input' && attribute('type') !== 'checkbox') show('text', attribute('value'));
    if (attribute('checked') !== undefined) show('tick', text.toLowerCase());
    if (attribute('aria-pressed') === 'true') show('menu', '!');
    if (attribute('data-item')) show('menu', `${attribute('data-item')} =>`);
    if (!attributes.endsWith('/')) pointers.push(pointer);
  }
  return shown;
}
