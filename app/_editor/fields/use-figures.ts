import { useMemo } from 'react';
import { voiceOf } from '../../../engine/rulebook/voice.ts';
import { Wording } from '../../../engine/rulebook/wording.ts';
import { type Figures, figuresOf } from '../../../engine/setup/figures.ts';
import { SetupError } from '../../../engine/setup/setup-error.ts';
import type { OptionValues } from '../../../scenario-schema/format/basics.ts';
import type { Expansion } from '../../../scenario-schema/format/names.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useCatalogs } from '../../_i18n/use-catalogs.ts';
import { useEditing } from '../editing.ts';
import { optionValueOf } from '../edits/overlays.ts';

/** Every field of a form asks for the same scenario's figures. */
const known = new WeakMap<Scenario, Map<Expansion | undefined, readonly Figures[]>>();

function workOut(scenario: Scenario, expansions: readonly Expansion[]): Figures[] {
  try {
    return playerCountsOf(scenario).map((players) => figuresOf(scenario, { players, with: expansions }));
  } catch (error) {
    if (error instanceof SetupError) return [];
    throw error;
  }
}

/** What the expressions come to, for each player count. None while an error keeps them from being worked out. */
export function figuresFor(scenario: Scenario, expansion?: Expansion): readonly Figures[] {
  const byExpansion = known.get(scenario) ?? new Map<Expansion | undefined, readonly Figures[]>();
  const figures = byExpansion.get(expansion) ?? workOut(scenario, expansion ? [expansion] : []);
  known.set(scenario, byExpansion.set(expansion, figures));
  return figures;
}

/** One figure for each player count. None unless `resolve` finds them all. */
export function figureByPlayers(
  scenario: Scenario,
  resolve: (figures: Figures) => unknown,
  expansion?: Expansion,
): Map<number, number> {
  const values = new Map(figuresFor(scenario, expansion).map((figures) => [figures.players, Number(resolve(figures))]));
  return [...values.values()].some(Number.isNaN) ? new Map() : values;
}

function writtenOptions(scenario: Scenario): OptionValues {
  const entries = (scenario.overlays ?? []).flatMap((overlay) =>
    Object.keys(overlay.options ?? {}).map((name) => [
      `${overlay.id}.${name}`,
      optionValueOf(scenario, overlay, name) ?? [],
    ]),
  );
  return Object.fromEntries(entries);
}

/** Names things as the rules page does, with the options' values filled in. */
export function useWording(): Wording {
  const { scenario, layoutIndex } = useEditing();
  const catalogs = useCatalogs();
  return useMemo(() => {
    const figures = figuresFor(scenario).findLast((each) => each.layoutIndex === layoutIndex);
    const facts = { layoutIndex, options: figures?.options ?? writtenOptions(scenario) };
    return new Wording(voiceOf(catalogs, scenario), scenario, facts);
  }, [scenario, layoutIndex, catalogs]);
}
