import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { getNodeValue, parse, parseTree } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { KEY } from '../../../scenario-schema/convert/table.ts';
import { shapeOf } from '../../../scenario-schema/read/shape-of.ts';
import { applyTool } from '../builder/ItemTools.tsx';
import { renameRule } from '../builder/model/renaming.ts';
import { retrigger } from '../builder/model/shapes.ts';
import { addStarter, STARTERS } from '../builder/model/starters.ts';
import { editJson } from '../document/json-patch.ts';
import { TextHistory } from '../document/text-history.ts';
import { paint, targetsOf } from './brushes.ts';
import { copyHexes, landingAt, pasteHexes } from './clips.ts';
import { setConstraint } from './constraints.ts';
import { makeOwnCopy, removeExamples, setProvenance, setRefusal, setTitle } from './details.ts';
import { moveHexes, removeHexes } from './groups.ts';
import { fitHarbors, setHarborCount } from './harbor-table.ts';
import { addRegion } from './hexes.ts';
import { keepBoard } from './keep-board.ts';
import { addLayout, setPlayers } from './layouts.ts';
import { MIRROR_SIDEWAYS, pivotOf, shiftOf, turnBy, twistAbout } from './motions.ts';
import { addCounter, addOption, moveOverlay, removeDeclared } from './overlay-parts.ts';
import { addBundle } from './overlay-transfer.ts';
import { removeOverlay, setFaceCount } from './overlays.ts';
import { ownOverlayOf } from './own-overlay.ts';
import { removeTerrain, setTerrainRows } from './own-terrains.ts';
import { setStartingCards } from './pieces.ts';
import { fitRegion } from './region-tables.ts';
import { removeRegion, setNumberCount, setNumbering, setTerrainCount } from './regions.ts';
import { setExpansion, setScenarioPart, setSetting, settingField } from './settings.ts';
import { addPileFor, addTokenKind, removeFace, setFaceRows } from './token-tables.ts';

const ISLANDS = readFileSync('public/scenarios/treasure-islands.json', 'utf8');

/** The file as a person might keep it: a comment of its own on every line, and habits that no printer has. */
function handWritten({ newline, indent, blocks }) {
  const lines = ISLANDS.trimEnd()
    .split('\n')
    .map((line, index) => {
      const spaced = line
        .replace(/^ +/, (space) => indent.repeat(space.length / 2))
        .replace('": ', ['" : ', '":'][index % 2]);
      return blocks ? `${spaced}  /* c${index}; */` : `${spaced} // c${index};`;
    });
  return `// c;${newline}${lines.join(newline)}${newline}`;
}

const nth = (items, n) => items[n % items.length];
const some = (layout, n) =>
  Object.keys(layout.hexes)
    .slice(n % 30)
    .slice(0, 1 + (n % 7));
const region = (layout, n) => nth(Object.keys(layout.regions), n);
const painting = (brush) => (scenario, layout, n) =>
  paint(scenario, layout, brush, ...[nth(targetsOf(scenario, 0, brush), n) ?? []].flat());
const twisting = (twist) => (scenario, layout, n) =>
  moveHexes(scenario, layout, some(layout, n), twistAbout(pivotOf(some(layout, n), [twist]), twist));
const treasures = (change) => (scenario, _, n) => {
  const overlay = scenario.overlays.find(({ tokens }) => tokens?.treasure);
  if (overlay) change(scenario, overlay, nth(Object.keys(overlay.tokens.treasure.faces), n), n);
};

const rules = (change) => (scenario, _, n) => {
  const overlay = nth(
    scenario.overlays.filter((each) => each.rules?.length > 1),
    n,
  );
  if (overlay) change(scenario, overlay, 1 + (n % (overlay.rules.length - 1)), n);
};
const own = (scenario) => ownOverlayOf(scenario, 'My rules');
const STARTER_WORDS = { title: 'Rule', text: () => 'Text', chest: 'Chest', chestFace: 'A card' };
const COPY_WORDS = { language: 'en', title: () => 'Mine', credit: () => 'After another', board: () => 'Adapted' };

const EDITS = [
  ...['gold', 'sea', undefined].map((value) => painting({ tool: 'terrain', value })),
  ...[8, undefined].map((value) => painting({ tool: 'number', value })),
  ...['hexDown', 'numberDown'].map((value) => painting({ tool: 'faceDown', value })),
  ...[true, false].map((value) => painting({ tool: 'start', value })),
  ...['ore', undefined].map((value) => painting({ tool: 'harbor', value })),
  ...['treasure', undefined].map((value) => painting({ tool: 'token', value, on: 'edge' })),
  painting({ tool: 'region' }),
  painting({ tool: 'tag', value: 'lair' }),
  painting({ tool: 'piece', value: 'city', seat: 1 }),
  painting({ tool: 'figure', value: 'pirate' }),
  painting({ tool: 'erase' }),
  twisting(turnBy(1)),
  twisting(MIRROR_SIDEWAYS),
  (scenario, layout, n) => moveHexes(scenario, layout, some(layout, n), shiftOf('0,0', '1,1')),
  (scenario, layout, n) => removeHexes(scenario, layout, some(layout, n)),
  (scenario, layout, n) => {
    const clip = copyHexes(scenario, layout, some(layout, n));
    pasteHexes(scenario, layout, clip, landingAt(clip, `${n % 8},0`));
  },
  (_, layout, n) => setStartingCards(layout, n % 3, 'ore', n % 4),
  (_, layout) => addRegion(layout, 'Far shore'),
  (scenario, layout, n) => Object.keys(layout.regions).length > 1 && removeRegion(scenario, layout, region(layout, n)),
  (scenario, layout, n) => fitRegion(scenario, layout, region(layout, n)),
  (_, layout, n) => setTerrainCount(layout.regions[region(layout, n)], 'hills', n % 5),
  (_, layout, n) => setNumberCount(layout.regions[region(layout, n)], 9, n % 5),
  (_, layout, n) => setNumbering(layout.regions[region(layout, n)], nth(['random', 'spiral', 'pile'], n)),
  (scenario, _, n) =>
    setSetting(scenario, settingField(nth(['handLimit', 'costs.city.ore', 'victoryPoints'], n)), 3 + (n % 9)),
  (scenario, _, n) => setExpansion(scenario, 'cities-and-knights', nth(['required', 'optional', 'unused'], n)),
  (scenario, _, n) => addBundle(scenario, { overlay: { id: `extra-${n}`, title: 'Extra' }, needed: [] }),
  (scenario, _, n) => scenario.overlays.length > 1 && removeOverlay(scenario, nth(scenario.overlays, n)),
  (scenario) => addTokenKind(scenario, ownOverlayOf(scenario, 'My rules'), 'Pearl'),
  treasures((scenario, overlay, face, n) => setFaceCount(scenario, overlay, { kind: 'treasure', face }, n % 9)),
  treasures((scenario, overlay, face) => removeFace({ scenario, overlay, kind: 'treasure' }, face)),
  (_, layout, n) => setConstraint(layout.regions[region(layout, n)], 'sameApart', true),
  (_, layout, n) => setHarborCount(layout, 'wool', n % 4),
  (_, layout) => fitHarbors(layout),
  (scenario) => addCounter(scenario, scenario.overlays[0], 'Wear', 'hex'),
  (scenario) => moveOverlay(scenario, 0, scenario.overlays.length - 1),
  (scenario, _, n) => setTitle(scenario, `Isles "${n}"`),
  (scenario, _, n) => setScenarioPart(scenario, 'summary', n % 2 ? 'Two\nlines' : undefined),
  (_, layout) => setProvenance(layout, { kind: 'own-design' }),
  (scenario, layout) => setPlayers(scenario, layout, [2, 3, 4]),
  (scenario, { players }) =>
    addLayout(scenario, { players: [players.at(-1), 6], hexes: { '0,0': { terrain: 'desert' } } }),
  (scenario) => setRefusal(scenario, 'cities-and-knights', 'No room'),
  (scenario, _, n) => removeExamples(scenario, [n % 5]),
  (scenario) => makeOwnCopy(scenario, COPY_WORDS),
  (scenario, _, n) => addStarter(scenario, own(scenario), nth(STARTERS, n), STARTER_WORDS),
  ...['up', 'duplicate', 'remove'].map((tool) =>
    rules((_, overlay, at) => {
      overlay.rules = applyTool(overlay.rules, at, tool, { ...overlay.rules[at], id: 'copy' });
    }),
  ),
  rules((scenario, overlay, at) => renameRule(scenario, overlay, overlay.rules[at], 'renamed')),
  rules((_, overlay, at) => overlay.rules[at].when && retrigger(overlay.rules[at], 'turnEnded')),
  (scenario, _, n) => addOption(scenario, own(scenario), 'Luck', nth(['number', 'choice'], n), ['Low', 'High']),
  treasures((scenario, overlay) => removeDeclared(scenario, overlay, 'options', Object.keys(overlay.options)[0])),
  treasures((scenario, overlay) => addPileFor({ scenario, overlay, kind: 'treasure' }, 'Hoard')),
  treasures((scenario, overlay, face) =>
    setFaceRows({ scenario, overlay, kind: 'treasure' }, [{ [KEY]: face, text: 'Old' }, { text: 'New' }], 'es', false),
  ),
  (scenario) => setTerrainRows(scenario, [{ title: 'Marsh', produces: 'wool' }], 'en', () => own(scenario)),
  (scenario) => removeTerrain(scenario, 'marsh'),
  (scenario, layout, n) => {
    const hexes = Object.fromEntries(some(layout, n).map((hex) => [hex, { terrain: 'hills', number: 4 }]));
    keepBoard(scenario, layout, { hexes, harbors: {} });
  },
];

const plain = (value) => JSON.parse(JSON.stringify(value));
const commentsIn = (text) => text.match(/\bc\d*;/g) ?? [];

/** What the edit lost of the parts that are still there: the text of one that is unchanged, or a comment in one that is not. */
function losses(before, after) {
  const textOf = (text, { offset, length }) => text.slice(offset, offset + length);
  const isSame = (a, b) => isDeepStrictEqual(getNodeValue(a), getNodeValue(b));
  const keyOf = (property) => property.children[0].value;
  function compare(old, now) {
    const [was, is] = [textOf(before, old), textOf(after, now)];
    if (was === is) return [];
    if (isSame(old, now)) return [was];
    if (!old.children || old.type !== now.type) return [];
    const inner = new Set(old.children.flatMap((child) => commentsIn(textOf(before, child))));
    const lost = commentsIn(was).filter((comment) => !inner.has(comment) && !is.includes(comment));
    const deeper = old.children.flatMap((child, index) => {
      if (old.type === 'array') {
        const isAligned = old.children.length === now.children.length;
        const moved = child.children && now.children.find((other) => isSame(child, other));
        // A list that grew lost nothing, and its new items are at its end unless the old ones are found again.
        const grown = now.children.length > old.children.length && child.type === 'object' && now.children[index];
        const match =
          isAligned && (!moved || isSame(child, now.children[index])) ? now.children[index] : (moved ?? grown);
        return match ? compare(child, match) : [];
      }
      const match = now.children.find((other) => keyOf(other) === keyOf(child));
      if (!match) return [];
      const name = before.slice(child.offset, child.children[1].offset);
      return [
        ...(textOf(after, match).startsWith(name) ? [] : [name]),
        ...compare(child.children[1], match.children[1]),
      ];
    });
    return [...lost, ...deeper];
  }
  const [old, now] = [parseTree(before), parseTree(after)];
  const around = (text, root) => text.replace(textOf(text, root), '');
  return [...(around(before, old) === around(after, now) ? [] : ['what is round the whole']), ...compare(old, now)];
}

const STYLES = [
  { newline: '\n', indent: '   ', blocks: false },
  { newline: '\r\n', indent: '\t', blocks: true },
];

it('would notice a lost comment, or a line that was tidied', () => {
  const text = handWritten(STYLES[0]);
  expect(losses(text, text.replace('// c30;', ''))).not.toEqual([]);
  expect(losses(text, text.replace('" : ', '": '))).not.toEqual([]);
});

it.each(STYLES)('any visual edit keeps comments and unrelated formatting, and is undone byte for byte: %j', (style) => {
  const start = handWritten(style);
  const runs = fc.tuple(
    fc.shuffledSubarray(EDITS, { minLength: EDITS.length }),
    fc.array(fc.nat(999), { minLength: EDITS.length, maxLength: EDITS.length }),
  );
  fc.assert(
    fc.property(runs, ([edits, numbers]) => {
      const history = new TextHistory(start);
      const texts = [start];
      for (const [index, edit] of edits.entries()) {
        const change = (scenario) => edit(scenario, scenario.layouts[0], numbers[index]);
        const before = history.text;
        const wanted = parse(before);
        change(wanted);
        history.change(editJson(before, change));
        expect(isDeepStrictEqual(plain(parse(history.text)), plain(wanted)), `${edit}`).toBe(true);
        expect(losses(before, history.text), `${edit}`).toEqual([]);
        if (history.text !== before) texts.push(history.text);
      }
      expect([shapeOf(history.text) !== undefined, texts.length > edits.length / 2]).toEqual([true, true]);
      for (const text of texts.toReversed()) {
        expect(history.text).toBe(text);
        history.undo();
      }
    }),
    { seed: 5, numRuns: 2, endOnFailure: true },
  );
});
