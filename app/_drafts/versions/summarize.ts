/** The changes between two scenarios, in a few sentences. */
import type { useTranslations } from 'next-intl';
import type { LayoutChanges, ScenarioChanges } from '../../../engine/analysis/changes/compare-scenarios.ts';
import { type Terms, titleFromId } from '../../../engine/picture/terms.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';

const HOWS = ['changed', 'added', 'removed'] as const;
const MOST_NAMED_HEXES = 6;

export interface Telling {
  readonly before: Scenario;
  readonly after: Scenario;
  readonly t: ReturnType<typeof useTranslations<'drafts.compare'>>;
  readonly terms: Terms;
  readonly locale: string;
}

function boardSentences(changes: LayoutChanges, { before, after, t, terms, locale }: Telling): string[] {
  const [older, newer] = [before.layouts[changes.before ?? -1], after.layouts[changes.after ?? -1]];
  const players = terms.players((newer ?? older).players);
  if (!older || !newer) return [t(newer ? 'layoutAdded' : 'layoutRemoved', { players })];
  const hexes = HOWS.flatMap((how) => {
    const names = changes.hexes.filter((hex) => hex.how === how).map(({ key }) => key);
    const count = names.length;
    if (count === 0) return [];
    if (count > MOST_NAMED_HEXES) return t(`hexes.${how}`, { count });
    const labels = labelHexes(Object.keys((how === 'removed' ? older : newer).hexes));
    return t(`hexesNamed.${how}`, {
      count,
      labels: new Intl.ListFormat(locale).format(names.flatMap((name) => labels.get(name) ?? [])),
    });
  });
  const harbors = HOWS.flatMap((how) => {
    const count = changes.harbors.filter((harbor) => harbor.how === how).length;
    return count > 0 ? t(`harbors.${how}`, { count }) : [];
  });
  const sentences = [
    ...hexes,
    ...harbors,
    ...(changes.tokens.length > 0 ? [t('tokens', { count: changes.tokens.length })] : []),
    ...changes.regions.map((region) =>
      t(`region.${region.how}`, {
        title: terms.text((region.after ?? region.before)?.title) || titleFromId(region.key),
      }),
    ),
    ...changes.fields.map((field) => t(`layoutField.${field}`)),
  ];
  return after.layouts.length > 1 ? sentences.map((change) => t('onBoard', { players, change })) : sentences;
}

function ruleSentences(
  { settings, options, overlays, overlaysReordered }: ScenarioChanges,
  { t, terms }: Telling,
): string[] {
  const sentences: string[] = [];
  const { before, after } = settings.find(({ key }) => key === 'victoryPoints') ?? {};
  const targetTold = typeof before === 'number' && typeof after === 'number';
  if (targetTold) sentences.push(t('target', { before, after }));
  if (settings.length > Number(targetTold)) sentences.push(t('settings', { count: settings.length }));
  if (options.length > 0) sentences.push(t('options', { count: options.length }));
  for (const overlay of overlays) {
    const title = terms.text((overlay.after ?? overlay.before)?.title);
    const count = overlay.how === 'changed' ? overlay.rules.length : 0;
    sentences.push(count > 0 ? t('overlayRules', { title, count }) : t(`overlay.${overlay.how}`, { title }));
  }
  if (overlaysReordered) sentences.push(t('overlaysReordered'));
  return sentences;
}

export function summarize(changes: ScenarioChanges, telling: Telling): string[] {
  const { t, terms } = telling;
  const titles = { before: terms.text(telling.before.title), after: terms.text(telling.after.title) };
  return [
    ...changes.fields.flatMap((field) => {
      if (field === '$schema' || field === 'format') return [];
      return field === 'title' && titles.before !== titles.after ? t('retitled', titles) : t(`field.${field}`);
    }),
    ...changes.layouts.flatMap((layout) => boardSentences(layout, telling)),
    ...ruleSentences(changes, telling),
  ];
}
