/** Another game that one seat cannot tell from this one. */
import { FACE_DOWN, NUMBER_FACE_DOWN } from '../../board/deal-plan.ts';
import { SEEN_BY_ALL } from '../../overlay/tokens.ts';
import { deckOf, isPointCard, TRACK_OF_CARD } from '../../rules/cities-and-knights/progress/decks.ts';

const upTo = (count) => [...Array(count).keys()];

/** Shuffles the entries at these positions, in the same way in each of the tables. */
function permute(random, positions, ...tables) {
  const sources = [...positions];
  random.shuffle(sources);
  for (const table of tables) {
    const before = [...table];
    for (const [index, position] of positions.entries()) table[position] = before[sources[index]];
  }
}

/** Deals the cards of `hands` (counts by kind) and of `deck` anew, leaving each its size. */
function redeal(random, hands, deck = new Int32Array()) {
  const held = hands.map((counts) => [...counts].flatMap((count, kind) => new Array(count).fill(kind)));
  const pool = [...held.flat(), ...deck];
  random.shuffle(pool);
  for (const [index, counts] of hands.entries()) {
    counts.fill(0);
    for (const kind of pool.splice(0, held[index].length)) counts[kind] += 1;
  }
  deck.set(pool);
}

/** The backs of progress cards show their deck, and one that is worth a point is never in a hand. */
function redealProgress(random, table, hands) {
  for (const track of table.progressLeft.keys()) {
    const deck = deckOf(table, track);
    const ofTrack = hands.map((counts) => counts.map((count, card) => (TRACK_OF_CARD[card] === track ? count : 0)));
    const plain = deck.filter((card) => !isPointCard(card));
    redeal(random, ofTrack, plain);
    deck.set([...deck.filter(isPointCard), ...plain]);
    random.shuffle(deck);
    for (const [index, counts] of hands.entries())
      for (const card of counts.keys()) if (TRACK_OF_CARD[card] === track) counts[card] = ofTrack[index][card];
  }
}

/** Their candidates are the kinds of card in a hand, so they are asked afresh. */
const ABOUT_A_HAND = ['wedding', 'masterMerchant', 'spy', 'discardProgress'];

export function scrambled(game, seat, random) {
  const { question, shown } = game.view(seat).decision ?? {};
  const copy = game.clone();
  copy.inspect((table) => {
    const { catalog, sizes } = table.rules;
    const rowOf = (section, other) =>
      section.subarray(...[other, other + 1].map((row) => (row * section.length) / table.seats));
    const others = (section) =>
      upTo(table.seats).flatMap((other) => (other === seat || other === shown?.seat ? [] : [rowOf(section, other)]));
    redeal(random, others(table.hands));
    if (sizes.knightly) redealProgress(random, table, others(table.cards));
    else redeal(random, others(table.cards), table.deck.subarray(0, table.deckSize));
    if (ABOUT_A_HAND.includes(question)) table.rules.tasks.get(`${question}?`).run(table, table.tasks.pop());
    for (const counts of others(table.newCards)) counts.fill(0);

    const hexes = upTo(table.grid.hexCount);
    const faceDown = hexes.filter((hex) => table.hidden[hex] & FACE_DOWN);
    const numberDown = hexes.filter((hex) => table.hidden[hex] === NUMBER_FACE_DOWN && table.number[hex] !== 0);
    permute(random, faceDown, table.terrain, table.number);
    permute(random, numberDown, table.number);
    for (const [region, size] of table.numberPileSize.entries())
      random.shuffle(table.numberPiles.subarray(region * sizes.numberPile), size);

    const unseen = upTo(sizes.tokens).filter((token) => !(table.tokenSeen[token] & (SEEN_BY_ALL | (1 << seat))));
    for (const kind of catalog.kinds.keys())
      permute(
        random,
        unseen.filter((token) => catalog.kindOf[token] === kind),
        table.tokenFace,
      );

    random.shuffle(table.diceDeck, table.diceLeft);
    table.dice.seed(random.next(), 'dice');
    table.chance.seed(random.next(), 'chance');
  });
  return copy;
}
