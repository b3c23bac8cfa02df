import type { ReactNode } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { ChosenTable } from '../_table/setup/TableFields.tsx';
import type { TableChoices } from '../_ui/routes.ts';
import type { Source } from '../_ui/source.ts';

/** What a Share button shares: a bundled scenario by its id, or a text, with the draft that holds just that text. */
export type Subject = ({ readonly scenario: string } | { readonly text: string; readonly draft?: string }) & {
  /** The table to begin with. */
  readonly table?: TableChoices;
};

/** What each section of the dialog gets. The scenario has no errors. */
export interface SectionProps {
  readonly scenario: Scenario;
  readonly text: string;
  readonly fingerprint: string;
  /** Where another page of this browser finds the scenario. */
  readonly source: Source;
  /** It is the same object while it is unchanged, and its seed is never empty. */
  readonly table: ChosenTable;
  /** The dialog was opened with a whole table, seed included. */
  readonly tableGiven: boolean;
  /** The fields that choose `table`, for the section to place. */
  readonly chooser: ReactNode;
}
