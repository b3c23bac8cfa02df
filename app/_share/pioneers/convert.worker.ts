import { expose } from 'comlink';
import { type ExportChoices, exportPioneers } from '../../../engine/convert/export-pioneers.ts';
import { SetupError } from '../../../engine/setup/setup-error.ts';
import closedCorners from '../../../public/overlays/closed-corners.json';
import islandLadder from '../../../public/overlays/island-ladder.json';
import islandPoints from '../../../public/overlays/island-points.json';
import { type Conversion, importPioneers } from '../../../scenario-schema/convert/pioneers/import-pioneers.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { locateFindings } from '../../../scenario-schema/read/locate.ts';

const LIBRARY = [closedCorners, islandLadder, islandPoints] as unknown as Overlay[];

const api = {
  importMap: (text: string): Conversion => importPioneers(text, LIBRARY),

  exportMap(scenario: Scenario, choices: ExportChoices): Conversion {
    const source = JSON.stringify(scenario);
    try {
      const { text, losses } = exportPioneers(scenario, LIBRARY, choices);
      return { text, problems: locateFindings(source, losses, scenario) };
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      return { problems: locateFindings(source, error.findings, scenario) };
    }
  },
};
export type ConvertApi = typeof api;

expose(api);
