/** What is printed on a hex or belongs to it: its tile, its number, its label. */
import { labelHexes } from '../../scenario-schema/geometry/labels.ts';
import type { HexView } from '../game/view-types.ts';
import { channelCoats } from './art/channel.ts';
import { hiddenNumberArt, numberArt } from './art/counters.ts';
import { CREAM, INK } from './art/palette.ts';
import { terrainArt } from './art/terrains.ts';
import { barrenArt } from './art/tile.ts';
import { blankArt, faceDownArt, regionArt, regionEmblem, veilArt } from './art/undealt.ts';
import { stretchesOf } from './channels.ts';
import { labelSpot, numbersOf, showsNumber } from './hex-spots.ts';
import { centerOf } from './plane.ts';
import { group, type Shape, transformOf } from './shape.ts';
import type { Stage } from './stage.ts';

/** A number lies below the middle, which leaves the upper half to the motif. */
const NUMBER_DROP = 22;
/** Several numbers share a hex in a grid: their size, by its count of columns. */
const NUMBER_SCALES = [1, 0.62, 0.48, 0.38];
const NUMBER_PITCH = 73;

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
    // A face-down number pays nothing either.
    if (hex.barren || (hex.numberFaceDown && hex.terrain !== undefined))
      tiles.push(stage.stamps.stamp('barren', barrenArt, name, centerOf(name)));
  }
  return { water, tiles };
}

export function channelLayer({ view, looks }: Stage): Shape[] {
  const coats: Shape[][] = [];
  for (const stretch of stretchesOf(view, looks))
    for (const [height, coat] of channelCoats(stretch).entries()) coats[height] = [...(coats[height] ?? []), ...coat];
  return coats.flat().filter(({ attributes }) => attributes.d !== '');
}

function numbersOn({ stamps, looks }: Stage, name: string, hex: HexView): Shape[] {
  const center = centerOf(name);
  const at = { x: center.x, y: center.y + NUMBER_DROP };
  const numbers = numbersOf(hex, looks);
  const columns = Math.ceil(Math.sqrt(numbers.length));
  const rows = Math.ceil(numbers.length / columns);
  const scale = NUMBER_SCALES[columns - 1];
  const opacity = hex.barren ? 0.62 : undefined;
  const tokens = numbers.map((number, index) => {
    const row = Math.floor(index / columns);
    const across = Math.min(columns, numbers.length - row * columns);
    const x = at.x + ((index % columns) - (across - 1) / 2) * NUMBER_PITCH * scale;
    const y = at.y + (row - (rows - 1) / 2) * NUMBER_PITCH * scale;
    return stamps.stamp(`number-${number}`, () => numberArt(number), name, { x, y, scale, opacity });
  });
  if (!hex.numberFaceDown) return tokens;
  const aside = { x: at.x + 30, y: at.y + 24, scale: 0.45 };
  return [...tokens, stamps.stamp('hidden-number', hiddenNumberArt, name, tokens.length > 0 ? aside : at)];
}

/** A region's emblem stands for whatever that region is yet to deal to the hex. */
function emblemOn({ view, stamps, looks, numbered }: Stage, name: string, hex: HexView, always: boolean): Shape[] {
  const { terrain, region } = hex;
  if (region === undefined) return [];
  const awaitsTerrain = view.undealt && terrain === undefined;
  const awaitsNumber = view.undealt && terrain !== undefined && numbered.has(terrain) && !showsNumber(hex, looks);
  if (!awaitsTerrain && !awaitsNumber && !always) return [];
  const { x, y } = centerOf(name);
  let pose = { x: x - 54, y: y - 24, scale: 0.62 };
  if (awaitsNumber) pose = { x, y: y + NUMBER_DROP, scale: 1 };
  else if (awaitsTerrain && !showsNumber(hex, looks)) pose = { x, y, scale: hex.faceDown ? 0.75 : 1 };
  return [stamps.stamp(`emblem-${region}`, () => regionEmblem(looks.regions.get(region)?.index), name, pose)];
}

export function numberLayer(stage: Stage, showRegions: boolean): Shape[] {
  return Object.entries(stage.view.hexes).flatMap(([name, hex]) => [
    ...emblemOn(stage, name, hex, showRegions),
    ...numbersOn(stage, name, hex),
  ]);
}

export function labelLayer(stage: Stage): Shape[] {
  const lettering = { fontFamily: "'Source Sans 3 Variable', sans-serif", fontSize: 27, fontWeight: 700 };
  return [...labelHexes(Object.keys(stage.view.hexes))].map(([name, text]) => {
    const { x, y } = labelSpot(stage, name);
    const width = 12 + 16 * text.length;
    const tag = group(
      [
        { tag: 'rect', attributes: { x: -width / 2, y: -14, width, height: 28, rx: 9, fill: INK, opacity: 0.72 } },
        { tag: 'text', attributes: { y: 9, fill: CREAM, textAnchor: 'middle', ...lettering }, text },
      ],
      { transform: transformOf(x, y) },
    );
    return { ...tag, key: name };
  });
}
