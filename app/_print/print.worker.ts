import { expose } from 'comlink';
import { dealToPrint } from '../../engine/print/dealt-board.ts';
import { type Kit, writeKit } from '../../engine/print/kit.ts';
import { playersSvg } from '../../engine/print/players-svg.ts';
import { rulesHtml } from '../../engine/rulebook/html/rules-html.ts';
import { figuresOf } from '../../engine/setup/figures.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { orRefusal, type Refusal } from '../_reference/or-refusal.ts';
import type { WriterMessages } from '../_reference/writer-messages.ts';
import type { ChosenTable } from '../_table/setup/TableFields.tsx';

export interface Order {
  readonly scenario: Scenario;
  readonly table: ChosenTable;
  readonly messages: WriterMessages;
}

const api = {
  kit: ({ scenario, table: { seed, ...setup }, messages }: Order): Kit | Refusal =>
    orRefusal(messages, () => writeKit(scenario, setup, seed, messages)),
  svg: ({ scenario, table: { seed, ...setup }, messages }: Order): string | Refusal =>
    orRefusal(messages, () =>
      playersSvg(dealToPrint(figuresOf(scenario, setup), seed), textIn(scenario.title, messages.language)),
    ),
  html: ({ scenario, table: { seed: _, ...setup }, messages }: Order): string | Refusal =>
    orRefusal(messages, () => rulesHtml(scenario, setup, messages)),
};

export type PrintApi = typeof api;

expose(api);
