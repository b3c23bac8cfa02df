import { type Static, Type } from '@sinclair/typebox';
import { closed, described, Id, mapOf, OptionValues, oneOf, optional, Text, tableOf } from './basics.ts';
import { Example } from './example.ts';
import { Layout } from './layout.ts';
import { FORMAT_VERSION } from './limits.ts';
import { EXPANSIONS, type Expansion } from './names.ts';
import { Overlay } from './overlay.ts';
import { Rulings } from './ruling.ts';
import { Settings } from './settings.ts';

export type Scenario = Static<typeof Scenario>;
export const Scenario = closed(
  {
    $schema: optional(Type.String(), 'Schema', 'Where a text editor finds this schema.'),
    format: described(Type.Literal(FORMAT_VERSION), 'Format', 'The version of the file format.'),
    id: described(Id, 'Id', 'A short name for files and links: letters, digits and hyphens.'),
    title: described(Text, 'Title', 'The name of the scenario.'),
    authors: optional(Type.Array(Type.String()), 'Authors', 'Who made it.'),
    license: optional(Type.String(), 'License', 'The terms on which others may use this file.'),
    summary: optional(Text, 'Summary', 'A sentence or two for the gallery.'),
    notes: optional(Text, 'Notes', 'Anything else that players should know. A blank line starts a new paragraph.'),
    expansions: optional(
      tableOf(EXPANSIONS, oneOf(['required', 'optional'])),
      'Expansions',
      'One that is not listed is not used.',
    ),
    refuses: optional(
      tableOf(EXPANSIONS, Text),
      'Refused expansions',
      'Why an expansion cannot be added. Whoever asks for it is told this.',
    ),
    settings: optional(Settings, 'Settings', 'Figures and switches that differ from the standard game.'),
    options: optional(OptionValues, 'Options', 'Values for the options of the overlays, keyed "overlay.name".'),
    layouts: described(Type.Array(Layout, { minItems: 1, maxItems: 7 }), 'Layouts', 'The board for each player count.'),
    tagTitles: optional(mapOf(Id, Text), 'Titles of tags', 'What players call a tag. Without one, they read its id.'),
    overlays: optional(Type.Array(Overlay), 'Overlays', 'Rules laid over the standard game.'),
    rulings: optional(Rulings, 'Rulings', 'Points that the rules leave open, and marks on rules and tokens.'),
    examples: optional(Type.Array(Example), 'Examples', 'Positions that show a rule, and test it.'),
  },
  { title: 'Hexwright scenario' },
);

export function playerCountsOf(scenario: Scenario): number[] {
  return [...new Set(scenario.layouts.flatMap((layout) => layout.players))].sort((a, b) => a - b);
}

export function expansionsOf({ expansions }: Pick<Scenario, 'expansions'>, use: 'required' | 'optional'): Expansion[] {
  return EXPANSIONS.filter((expansion) => expansions?.[expansion] === use);
}

/** Of a region or a tag. */
export function areaTitleOf(scenario: Scenario, layout: Layout, id: string): Text | undefined {
  return layout.regions?.[id]?.title ?? scenario.tagTitles?.[id];
}
