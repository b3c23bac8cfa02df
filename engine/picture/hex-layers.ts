/** What is printed on a hex or belongs to it: its tile, its number, its label. */
import { labelHexes } from '../../scenario-schema/geometry/labels.ts';
import type { HexView } from '../game/view-types.ts';
import { hiddenNumberArt, numberArt } from './art/counters.ts';
import { CREAM, INK } from './art/palette.ts';
import { terrainArt } from './art/terrains.ts';
import { blankArt, faceDownArt, regionArt, regionEmblem, veilArt } from './art/undealt.ts';
import { centerOf } from './plane.ts';
import { group, type Shape, transformOf } from './shape.ts';
import type { Stage } from './stage.ts';

/** A number lies below the middle, which leaves the upper half to the motif. */
const NUMBER_DROP = 22;

function tileOf({ stamps, looks }: Stage, name: string, { terrain, region, faceDown }: HexView): Shape {
  const at = centerOf(name);
  if (terrain !== undefined)
    return stamps.stamp(`terrain-${terrain}`, () => terrainArt(terrain, looks.terrains.get(terrain)), name, at);
  if (faceDown) return stamps.stamp('face-down', faceDownArt, name, at);
  if (region === undefined) return stamps.stamp('blank', blankArt, name, at);
  return stamps.stamp(`region-${region}`, () => regionArt(looks.regions.get(region)?.index), name, at);
}

/** The tiles of open water, which lie under the beaches, and all the others, which lie over them. */
export function tileLayers(stage: Stage): { water: Shape[]; tiles: Shape[] } {
  const water: Shape[] = [];
  const tiles: Shape[] = [];
  for (const [name, hex] of Object.entries(stage.view.hexes)) {
    const isWater = hex.terrain !== undefined && !stage.land.has(name);
    (isWater ? water : tiles).push(tileOf(stage, name, hex));
    if (hex.faceDown && hex.terrain !== undefined)
      tiles.push(stage.stamps.stamp('veil', veilArt, name, centerOf(name)));
  }
  return { water, tiles };
}

export function showsNumber({ number, numberFaceDown }: HexView): boolean {
  return number !== undefined || numberFaceDown === true;
}

function numberOn({ stamps }: Stage, name: string, { number, numberFaceDown }: HexView): Shape[] {
  const { x, y } = centerOf(name);
  const at = { x, y: y + NUMBER_DROP };
  if (number === undefined) return numberFaceDown ? [stamps.stamp('hidden-number', hiddenNumberArt, name, at)] : [];
  const token = stamps.stamp(`number-${number}`, () => numberArt(number), name, at);
  if (!numberFaceDown) return [token];
  return [token, stamps.stamp('hidden-number', hiddenNumberArt, name, { x: x + 30, y: at.y + 24, scale: 0.45 })];
}

/** A region's emblem stands for whatever that region is yet to deal to the hex. */
function emblemOn({ view, stamps, looks, numbered }: Stage, name: string, hex: HexView, always: boolean): Shape[] {
  const { terrain, region } = hex;
  if (region === undefined) return [];
  const awaitsTerrain = view.undealt && terrain === undefined;
  const awaitsNumber = view.undealt && terrain !== undefined && numbered.has(terrain) && !showsNumber(hex);
  if (!awaitsTerrain && !awaitsNumber && !always) return [];
  const { x, y } = centerOf(name);
  let pose = { x: x - 54, y: y - 24, scale: 0.62 };
  if (awaitsNumber) pose = { x, y: y + NUMBER_DROP, scale: 1 };
  else if (awaitsTerrain && !showsNumber(hex)) pose = { x, y, scale: hex.faceDown ? 0.75 : 1 };
  return [stamps.stamp(`emblem-${region}`, () => regionEmblem(looks.regions.get(region)?.index), name, pose)];
}

export function numberLayer(stage: Stage, showRegions: boolean): Shape[] {
  return Object.entries(stage.view.hexes).flatMap(([name, hex]) => [
    ...emblemOn(stage, name, hex, showRegions),
    ...numberOn(stage, name, hex),
  ]);
}

/** How far below the middle a label lies: as far from the pieces on the rim as the hex's contents allow. */
function labelDrop({ view, signs, land }: Stage, name: string): number {
  const hex = view.hexes[name];
  const sign = signs.get(name)?.sign;
  if (sign) return sign.y < centerOf(name).y - 1 ? 48 : -56;
  if (showsNumber(hex)) return -40;
  const occupied = view.pirate === name || view.tokens[name] !== undefined;
  return hex.terrain !== undefined && !land.has(name) && !occupied ? 0 : -54;
}

export function labelLayer(stage: Stage): Shape[] {
  const lettering = { fontFamily: "'Source Sans 3 Variable', sans-serif", fontSize: 27, fontWeight: 700 };
  return [...labelHexes(Object.keys(stage.view.hexes))].map(([name, text]) => {
    const { x, y } = centerOf(name);
    const width = 12 + 16 * text.length;
    const tag = group(
      [
        { tag: 'rect', attributes: { x: -width / 2, y: -14, width, height: 28, rx: 9, fill: INK, opacity: 0.72 } },
        { tag: 'text', attributes: { y: 9, fill: CREAM, textAnchor: 'middle', ...lettering }, text },
      ],
      { transform: transformOf(x, y + labelDrop(stage, name)) },
    );
    return { ...tag, key: name };
  });
}
