import type { Effect } from '../../../../scenario-schema/format/rule.ts';
import type { EffectName } from '../../../../scenario-schema/language/effects.ts';

/** For every effect, a list of effects that starts with it. An effect without one does not compile. */
export const EFFECT_SAMPLES: { readonly [Name in EffectName]: [Effect & Record<Name, unknown>, ...Effect[]] } = {
  let: [
    { let: 'leader', be: 'seats.most(s => s.points).first' },
    { discard: 1, by: 'leader' },
  ],
  if: [{ if: 'seat.cities.length > 0', do: [{ pick: 2 }], else: [{ pick: 1 }] }],
  forEach: [{ forEach: 'seat.others', as: 'other', do: [{ give: { wool: 1 }, to: 'other' }] }],
  announce: [{ announce: 'A storm is coming.' }],
  moveKnight: [{ moveKnight: 'seat.knights.first', to: 'seat.knights.first.corner.neighbors.first' }],
  activate: [{ activate: 'seat.knights.find(k => !k.active)' }],
  repeat: [{ repeat: 2, do: [{ steal: 'seat.others' }] }],
  later: [{ later: [{ build: ['road'] }] }],
  choose: [
    {
      choose: 'hexes',
      as: 'site',
      prompt: 'Where does the pearl go?',
      where: 'site.produces',
      prefer: ["!site.has('pearl')", '!site.red'],
      optional: true,
      do: [{ place: 'pearl', on: 'site' }],
      else: [{ pick: 1 }],
    },
    {
      choose: { card: 'Take a card', road: 'Build a road' },
      as: 'reward',
      do: [{ if: "reward == 'card'", do: [{ pick: 1 }], else: [{ build: ['road'] }] }],
    },
  ],
  signal: [{ signal: 'alarm', hex: 'hex' }],
  rollDie: [
    { rollDie: 6, as: 'die' },
    { if: 'die >= 5', do: [{ pick: 1 }] },
  ],

  give: [{ give: { lumber: 1, brick: 1 } }, { give: 'hex.resource', amount: 2, to: 'corner.owner' }],
  take: [{ take: "'wool'", amount: "seat.hand('wool') / 2" }],
  pick: [{ pick: 2 }],
  discard: [{ discard: 1, by: 'seat.others.first' }],
  produce: [{ produce: 'hex', amount: 2 }],
  steal: [{ steal: 'seat.others.filter(s => s.points > seat.points)' }],
  drawCard: [{ drawCard: 1 }],
  build: [{ build: ['road', 'ship'], amount: 2 }],

  place: [{ place: 'pearl', amount: 2, on: 'hex' }],
  move: [{ move: 'pearl', from: 'hex', to: 'seat' }],
  put: [{ put: 'token', on: "pile('used')" }],
  claim: [{ claim: "hex.top('pearl')" }, { put: "seat.claimed('pearl')", on: 'hex.neighbors.first' }],
  release: [{ release: "seat.claimed('pearl')" }],
  keep: [{ keep: "pile('supply').top('rumor')" }],
  remove: [{ remove: "hex.tokens('pearl')" }],
  flip: [{ flip: "seat.tokens('rumor')" }],
  show: [{ show: "pile('supply').top('rumor')", to: 'seat' }],
  turn: [{ turn: 'token', to: "'idle'" }],
  use: [{ use: 'token' }, { remove: 'token' }],
  shuffle: [{ shuffle: "pile('used')" }],

  reveal: [{ reveal: 'hex.neighbors.find(h => h.faceDown)' }],
  sink: [{ sink: 'hexes.find(h => h.coastal && h.paysOn(roll))' }],
  setTerrain: [{ setTerrain: 'hex', to: "'marsh'" }],
  drawNumber: [{ drawNumber: 'hex' }],
  stackNumbers: [{ stackNumbers: '[3, 4, 9, 10]', in: "'isles'" }],
  setNumber: [{ setNumber: 'hex', to: 'roll' }],
  moveNumber: [{ moveNumber: 'hex', to: 'hex.neighbors.find(h => h.produces)' }],
  flipNumber: [{ flipNumber: 'hex', faceUp: false }],
  grantHarbor: [{ grantHarbor: "'generic'", on: 'seat.roads.find(e => e.coastal)' }],
  removePiece: [{ removePiece: 'edge' }],
  reduce: [{ reduce: 'corner' }],
  rob: [{ rob: 'seat' }],
  moveRobber: [{ moveRobber: "hexes.find(h => h.terrain == 'desert')" }],
  movePirate: [{ movePirate: 'null' }],

  add: [
    { add: 1, to: 'fame', of: 'seat' },
    { add: 1, to: 'visits', of: 'hex', for: 'seat' },
  ],
  set: [{ set: 'storms', to: 0 }],
  endGame: [{ endGame: 'seats.sortBy(s => -s.points)' }],
};
