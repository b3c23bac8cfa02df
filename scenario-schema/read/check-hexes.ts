/** Checks a layout's hexes, and the tables that they are dealt from. */
import { type HexSpec, numberCountsOf, type Region } from '../format/layout.ts';
import { NUMBERS } from '../format/names.ts';
import type { Board } from './board.ts';
import { numberedTerrainsOf, type RegionTotals, regionOf, totalsOf } from './region-totals.ts';

/** A region that says nothing of numbers only groups hexes, or deals only their terrains. */
function dealsNumbers(region: Region | undefined): boolean {
  return (region?.numbers ?? region?.order ?? region?.numbering) !== undefined;
}

function checkHex(board: Board, name: string, hex: HexSpec): void {
  const path = ['hexes', name];
  const region = regionOf(board.layout, hex.region);
  const regionIsUnknown = hex.region !== undefined && !region;
  if (hex.region !== undefined && !region) {
    const suggestion = board.suggest(hex.region, board.regionIds);
    board.report({ code: 'unknownRegion', path: [...path, 'region'], values: { name: hex.region }, suggestion });
  }
  if (hex.terrain === undefined) {
    if (hex.region === undefined) board.report({ code: 'hexWithoutTerrain', path });
    return;
  }
  if (!board.checkTerrain(hex.terrain, [...path, 'terrain'])) return;
  const takesNumber = board.terrains.get(hex.terrain)?.takesNumber;
  if (!takesNumber && hex.number !== undefined) {
    board.report({ code: 'numberOnBarren', path: [...path, 'number'], values: { name: hex.terrain } });
  } else if (takesNumber && hex.number === undefined && !regionIsUnknown && !dealsNumbers(region)) {
    board.report({ code: 'hexWithoutNumber', severity: 'warning', path });
  }
}

/** Says whether the region's numbers are listed clearly enough to be counted. */
function checkOrder(board: Board, id: string, region: Region): boolean {
  const { numbering, order, numbers } = region;
  if (!order && (numbering === 'spiral' || numbering === 'order')) {
    board.report({ code: 'orderMissing', path: ['regions', id, 'numbering'], values: { numbering } });
    return false;
  }
  if (!order || !numbers) return true;
  const counts = numberCountsOf(region);
  const values = NUMBERS.map((number) => ({
    number,
    inOrder: counts.get(number) ?? 0,
    inTable: numbers[number] ?? 0,
  })).find(({ inOrder, inTable }) => inOrder !== inTable);
  if (values) board.report({ code: 'orderDisagrees', path: ['regions', id, 'order'], values });
  return !values;
}

function checkRegion(board: Board, id: string, region: Region, totals: RegionTotals, hasUnclearHexes: boolean): void {
  const path = ['regions', id];
  const table = Object.keys(region.terrains ?? {});
  const known = table.filter((terrain) => board.checkTerrain(terrain, [...path, 'terrains', terrain], true));
  region.constraints?.noRedOn?.forEach((terrain, index) => {
    board.checkTerrain(terrain, [...path, 'constraints', 'noRedOn', index]);
  });
  const countable = checkOrder(board, id, region) && known.length === table.length;

  const compare = (what: 'Terrains' | 'Numbers', key: keyof Region, needed: number, listed: number): void => {
    const values = { region: id, needed, listed, difference: Math.abs(needed - listed) };
    const at = key in region ? [...path, key] : path;
    if (listed < needed) board.report({ code: `tooFew${what}`, path: at, values });
    else if (listed > needed && !hasUnclearHexes) {
      board.report({ code: `tooMany${what}`, severity: 'warning', path: at, values });
    }
  };
  compare('Terrains', 'terrains', totals.terrainsNeeded, totals.terrainsListed);

  const { numbersNeeded, numbersListed } = totals;
  const dealsProducers = totals.terrainsNeeded > 0 && table.some((each) => board.terrains.get(each)?.takesNumber);
  // A pile may run out on purpose, and fixed hexes that nothing numbers have each had their warning.
  const mayBeShort = region.numbering === 'pile' || (!dealsNumbers(region) && !dealsProducers);
  const isSettled = numbersListed < numbersNeeded ? !mayBeShort : totals.terrainsListed >= totals.terrainsNeeded;
  if (countable && isSettled) compare('Numbers', region.order ? 'order' : 'numbers', numbersNeeded, numbersListed);
}

export function checkHexes(board: Board): void {
  const { hexes, regions = {} } = board.layout;
  if (board.hexes.size === 0) board.report({ code: 'noHexes', path: ['hexes'] });
  board.checkSpellings('hexes');
  for (const [name, hex] of Object.entries(hexes)) checkHex(board, name, hex);
  // What a table seems to have left over may be meant for a hex whose region or terrain is misspelt.
  const hasUnclearHexes = board.findings.some(({ code }) =>
    ['unknownRegion', 'unknownName', 'hexWithoutTerrain'].includes(code),
  );
  const numbered = numberedTerrainsOf(board.scenario);
  const members = new Map<string | undefined, HexSpec[]>(board.regionIds.map((id) => [id, []]));
  for (const hex of Object.values(hexes)) members.get(hex.region)?.push(hex);
  for (const [id, region] of Object.entries(regions)) {
    checkRegion(board, id, region, totalsOf(region, members.get(id) ?? [], numbered), hasUnclearHexes);
  }
}
