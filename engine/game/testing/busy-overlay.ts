const face = (value, effects) => ({ count: 4, value, do: effects });

/** An overlay with something of everything: choices, actions, hidden tokens, and rules that try to read secrets. */
export const BUSY_OVERLAY = {
  id: 'busy',
  title: 'Busy',
  piles: { bag: {} },
  counters: { deeds: { of: 'seat', title: 'Deeds' }, worn: { of: 'edge' } },
  tokens: {
    rune: {
      faceDown: true,
      pile: 'bag',
      faces: {
        gift: face(0, [{ pick: 2 }]),
        path: face(1, [{ later: [{ build: ['road', 'ship'] }] }]),
        toll: face(2, [{ forEach: 'seat.others', as: 'other', do: [{ discard: 2, by: 'other' }] }]),
        lore: face(3, [{ drawCard: 1 }]),
      },
    },
  },
  rules: [
    {
      id: 'scatter',
      when: 'setUp',
      do: [{ forEach: 'hexes.filter(h => h.pips > 3)', as: 'h', do: [{ place: 'rune', on: 'h.corners.first' }] }],
    },
    { id: 'gather', when: 'reached', if: "corner.has('rune')", do: [{ keep: "corner.tokens('rune')" }] },
    { id: 'draw', action: 'Draw', perTurn: 1, cost: { wool: 1 }, do: [{ place: 'rune', on: 'seat' }] },
    {
      id: 'cast',
      action: 'Cast',
      phase: 'any',
      do: [
        {
          choose: "seat.tokens('rune')",
          as: 'rune',
          do: [{ remove: 'rune' }, { use: 'rune' }, { add: 1, to: 'deeds', of: 'seat' }],
        },
      ],
    },
    {
      id: 'wreck',
      action: 'Wreck',
      cost: { rune: 1 },
      do: [
        {
          choose: 'seat.others.flatMap(s => s.roads.concat(s.ships))',
          as: 'target',
          optional: true,
          do: [{ removePiece: 'target' }],
          else: [{ choose: 'seat.others.flatMap(s => s.cities)', as: 'town', do: [{ reduce: 'town' }] }],
        },
        { shuffle: "pile('bag')" },
      ],
    },
    {
      id: 'beg',
      action: 'Beg',
      perTurn: 1,
      let: { patron: 'seat.others.first' },
      do: [
        {
          choose: "['ore', 'grain']",
          as: 'alms',
          by: 'patron',
          where: 'patron.hand(alms) > 0',
          do: [{ take: 'alms', from: 'patron' }, { give: 'alms' }],
        },
      ],
    },
    {
      id: 'peek',
      when: 'rolled',
      if: 'roll % 3 == 0',
      do: [
        {
          choose: { peek: 'Peek', wear: 'Wear a road out' },
          as: 'what',
          do: [
            {
              if: "what == 'peek'",
              do: [{ show: "pile('bag').top('rune')" }],
              else: [{ add: 1, to: 'worn', of: 'seat.others.first.roads.first' }],
            },
          ],
        },
      ],
    },
    { id: 'worn', adjust: 'routeCounts', to: "value && edge.counter('worn') % 2 == 0" },
    { id: 'runes', adjust: 'points', to: "value + seat.tokens('rune').sum(t => t.value) / 4" },
    { id: 'envy', forbid: 'buyCard', if: "seat.others.some(s => s.hand('ore') > 1 || s.cards('knight') > 0)" },
    { id: 'omen', forbid: 'build', if: "corner.hexes.some(h => h.faceDown && h.terrain == 'gold')" },
    { id: 'luck', adjust: 'tradeRate', if: "pile('bag').top('rune').value > 1", to: 'value - 1' },
    { id: 'knight', replace: 'knightCard', if: 'seat.army % 2 == 0', do: [{ steal: 'seat.others' }] },
  ].map((rule) => ({ text: rule.id, ...rule })),
};

/** Hands out what a short game of Cities & Knights would never earn, so that routes meet and every card gets its turn. */
export const PATRON_OVERLAY = {
  id: 'patron',
  title: 'Patron',
  rules: [
    {
      id: 'gifts',
      text: 'gifts',
      when: 'turnStarted',
      do: [
        { drawCard: 2 },
        { give: { paper: 1, cloth: 4, coin: 2, ore: 1, grain: 1 } },
        { build: ['road', 'ship'], amount: 2 },
      ],
    },
    {
      id: 'prey',
      text: 'prey',
      when: 'turnStarted',
      if: 'seat.knights.length > 0',
      do: [
        { activate: 'seat.others.first.knights.first' },
        { moveRobber: 'seat.knights.first.corner.hexes.find(h => h.land)' },
      ],
    },
  ],
};

/** Does to knights what no standard move can. */
export const MARSHAL_OVERLAY = {
  id: 'marshal',
  title: 'Marshal',
  rules: [
    {
      id: 'send',
      action: 'Send',
      perTurn: 1,
      do: [
        {
          choose: 'knights',
          as: 'sent',
          do: [{ choose: 'sent.corner.neighbors', as: 'goal', do: [{ moveKnight: 'sent', to: 'goal' }] }],
        },
      ],
    },
    {
      id: 'fall',
      when: 'knightChanged',
      if: "change == 'moved' && !corner.land",
      do: [{ removePiece: 'corner' }],
    },
    { id: 'zeal', when: 'knightChanged', if: "change == 'promoted'", do: [{ activate: 'knight' }] },
    { id: 'watch', adjust: 'standsDown', to: 'knight.strength < 2' },
    { id: 'dread', forbid: 'target', if: "victim.hand('coin') > 0 && seat != victim && card == 'spy'" },
  ].map((rule) => ({ text: rule.id, ...rule })),
};
