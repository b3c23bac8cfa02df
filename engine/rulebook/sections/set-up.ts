/** From the box to the first turn, in order. */
import { bindingConstraints } from '../../../scenario-schema/format/constraints.ts';
import type { Region } from '../../../scenario-schema/format/layout.ts';
import { SUPPLY_PILE } from '../../../scenario-schema/format/names.ts';
import { numberedTerrainsOf, totalsOf } from '../../../scenario-schema/read/region-totals.ts';
import { hexPartsOf, tokenCountsOf } from '../../analysis/boxes/parts.ts';
import { layoutView } from '../../picture/layout-view.ts';
import { type Maybe, present, steps } from '../blocks.ts';
import { withChanges } from '../changes.ts';
import type { BoardHex, BookContext } from '../context.ts';
import type { Block, Foreign, Passage, Section } from '../document.ts';
import { ON_STARTING_ROUTES } from '../rules/standard-rule.ts';
import { passageOf, topicSection } from '../topics.ts';
import { harborNotes, hexList, hexNotes, tokenNotes } from './whereabouts.ts';

/** `lang` is the language of a lead that an author wrote in another. */
function step(name: string, lead: string, sentences: readonly Maybe<string>[], { lang }: Foreign = {}): Maybe<Passage> {
  const text = present(sentences).join(' ');
  return text !== '' && { anchor: `set-up.${name}`, lead, text, ...(lang && { leadLang: lang }) };
}

function noted(passage: Maybe<Passage>, notes: readonly Passage[]): Maybe<Passage> {
  return passage && notes.length > 0 ? { ...passage, notes } : passage;
}

/** What a region shuffles, which the list of parts gives only together with what is fixed. */
function dealtNotes(region: Region, { t, w, figures }: BookContext): Passage[] {
  const parts = hexPartsOf(figures, [region], []);
  const terrains = parts.flatMap(({ group, id, count }) =>
    group === 'terrain' ? `${count} × ${w.terms.terrain(id)}` : [],
  );
  const numbers = parts.flatMap(({ group, id, count }) =>
    group === 'number' ? new Array<string>(count).fill(id) : [],
  );
  const isShuffled = region.numbering !== 'spiral' && region.numbering !== 'order';
  return present([
    terrains.length > 0 && { lead: t('setUp.hexesLead'), text: `${terrains.join(', ')}.` },
    isShuffled && numbers.length > 0 && { lead: t('setUp.numbersLead'), text: `${numbers.join(', ')}.` },
  ]);
}

function numbering(region: Region, own: readonly BoardHex[], { t }: BookContext): Maybe<string> {
  const { numbering = 'random', order = [], numbers = {} } = region;
  if (order.length + Object.keys(numbers).length === 0) return false;
  return t(`setUp.${numbering}`, { order: order.join(', '), all: own.every((hex) => hex.number === undefined) });
}

/** A sentence for each constraint that binds the deal. */
function constraints(region: Region, dealsTerrains: boolean, { t, w }: BookContext): Maybe<string>[] {
  const { redApart = true, noRedOn = [], ...others } = region.constraints ?? {};
  const values = { ...others, redApart, noRedOn: noRedOn.length > 0 };
  const terrains = w.list(
    noRedOn.map((terrain) => w.terms.terrain(terrain)),
    'disjunction',
  );
  return bindingConstraints(region, dealsTerrains).map((name) => {
    const limit = values[name] ?? false;
    return limit !== false && t(`setUp.${name}`, { limit: Number(limit), terrains });
  });
}

function regionStep(id: string, region: Region, numbered: ReadonlySet<string>, book: BookContext): Maybe<Passage> {
  const own = book.hexesOf(id);
  const dealt = own.filter((hex) => hex.terrain === undefined);
  const hidden = dealt.filter((hex) => hex.faceDown);
  const faceDown = hidden.length === dealt.length;
  const totals = totalsOf(region, own, numbered);
  const spareNumbers = region.numbering !== 'pile' && totals.numbersListed > totals.numbersNeeded;
  const sentences = [
    dealt.length > 0 &&
      book.t('setUp.terrains', { all: dealt.length === own.length, faceDown, hexes: hexList(dealt, book) }),
    !faceDown && hidden.length > 0 && book.t('setUp.someFaceDown', { hexes: hexList(hidden, book) }),
    numbering(region, own, book),
    ...constraints(region, dealt.length > 0, book),
    (spareNumbers || totals.terrainsListed > totals.terrainsNeeded) && book.t('setUp.spares'),
  ];
  return noted(step(`region.${id}`, book.w.area(id), sentences, book.foreign(region.title)), dealtNotes(region, book));
}

function boardSteps(book: BookContext): Maybe<Passage>[] {
  const { t, hexes } = book;
  const { regions = {}, harbors = {} } = book.figures.layout;
  const numbered = numberedTerrainsOf(book.figures.scenario);
  const fixed = hexes.filter((hex) => hex.terrain !== undefined);
  const hidden = fixed.filter((hex) => hex.faceDown);
  const hiddenNumbers = hexes.filter((hex) => hex.numberFaceDown);
  const dealtUnderNumbers = hexes.filter((hex) => hex.terrain === undefined && hex.number !== undefined);
  const random = Object.values(harbors).filter((harbor) => harbor === 'random').length;
  const shunned = Object.keys(regions).flatMap((id) => (regions[id].constraints?.harborsAway ? book.w.area(id) : []));
  const fixedHarbors = Object.keys(harbors).length > random;
  const hideNumbers =
    hiddenNumbers.length > 0 &&
    step('hidden-numbers', t('setUp.hiddenNumbersLead'), [
      t('setUp.hiddenNumbers', { hexes: hexList(hiddenNumbers, book) }),
    ]);
  // Where they can, they go down before the deal, which would else use their tokens.
  const hideFirst = hiddenNumbers.every((hex) => hex.terrain !== undefined && hex.number !== undefined);
  return [
    noted(
      step('hexes', t('setUp.fixedLead'), [
        fixed.length > hidden.length && t('setUp.fixed', { numbers: fixed.some((hex) => hex.number !== undefined) }),
        hidden.length > 0 && t('setUp.fixedHidden', { hexes: hexList(hidden, book) }),
      ]),
      hexNotes(
        fixed.filter((hex) => !hex.faceDown),
        book,
      ),
    ),
    hideFirst && hideNumbers,
    ...Object.entries(regions).map(([id, region]) => regionStep(id, region, numbered, book)),
    dealtUnderNumbers.length > 0 &&
      step('numbers', t('setUp.fixedNumbersLead'), [
        t('setUp.fixedNumbers', {
          hexes: hexList(dealtUnderNumbers, book),
          hidden: dealtUnderNumbers.some((hex) => hex.faceDown || hex.numberFaceDown),
        }),
      ]),
    !hideFirst && hideNumbers,
    noted(
      step('harbors', t('setUp.harborsLead'), [
        fixedHarbors && t('setUp.fixedHarbors'),
        random > 0 && t('setUp.randomHarbors', { fixed: fixedHarbors, count: random }),
        random > 0 &&
          shunned.length > 0 &&
          t('setUp.randomHarborsAway', { regions: book.w.list(shunned, 'disjunction') }),
      ]),
      harborNotes(book),
    ),
  ];
}

/** The picture hides them, yet someone has to lay them. */
function hiddenNumberList({ t, w, hexes }: BookContext): Maybe<Block> {
  const pairs = hexes.flatMap(({ name, number, numberFaceDown, faceDown }) =>
    numberFaceDown && !faceDown && number !== undefined ? t('setUp.numberOn', { number, hex: w.place(name) }) : [],
  );
  const items = [{ text: `${w.list(pairs)}.` }];
  return (
    pairs.length > 0 && { kind: 'list', ordered: false, items, folded: t('setUp.hiddenNumberList'), spoiler: true }
  );
}

function tokenStep(kind: string, total: number, book: BookContext): Maybe<Passage> {
  const { t, w, figures } = book;
  const { title, faceDown = false, pile = SUPPLY_PILE } = w.tokenTable(kind) ?? {};
  const placed = Object.values(figures.layout.tokens ?? {})
    .flat()
    .filter((token) => (typeof token === 'string' ? token : token.kind) === kind).length;
  const rest = { placed: placed > 0, count: total - placed, faceDown, pile: w.pile(pile) };
  const sentences = [
    placed > 0 && t('setUp.tokensPlaced', { faceDown, count: placed }),
    total > placed && t('setUp.tokensLeft', rest),
  ];
  return noted(step(`token.${kind}`, w.terms.token(kind), sentences, book.foreign(title)), tokenNotes(kind, book));
}

function banditSteps(book: BookContext): Maybe<Passage>[] {
  const { t, w, settings, terrains } = book;
  const { robber, pirate } = book.figures.layout;
  const start = (hex: string | null | undefined): string =>
    hex ? t('setUp.startsOn', { hex: w.place(hex) }) : t('setUp.startsOff');
  const onDesert = robber === undefined && terrains.some(({ id }) => id === 'desert');
  return [
    settings.robber && step('robber', t('setUp.robberLead'), [onDesert ? t('setUp.startsOnDesert') : start(robber)]),
    book.pirate && step('pirate', t('setUp.pirateLead'), [start(pirate)]),
  ];
}

function startingPieces(book: BookContext): Maybe<Passage>[] {
  const { t, w, figures } = book;
  const onBoard = Object.entries(layoutView(figures.scenario, figures.layoutIndex).pieces);
  return (figures.layout.pieces ?? []).slice(0, figures.players).map(({ hand = {} }, seat) => {
    const things = present([
      ...onBoard.map(
        ([at, { piece, seat: owner }]) => owner === seat && t('setUp.startingPiece', { piece, place: w.place(at) }),
      ),
      Object.values(hand).some((count) => count > 0) && t('setUp.startingCards', { cards: w.terms.hand(hand) }),
    ]);
    const lead = t('setUp.seatLead', { position: seat + 1, seat: w.terms.seat(seat) });
    return things.length > 0 && step(`player-${seat + 1}`, lead, [t('setUp.startsWith', { things: w.list(things) })]);
  });
}

function foundingSteps(book: BookContext): Maybe<Passage>[] {
  const { t, ships } = book;
  const { rounds } = book.settings.founding;
  if (rounds.length === 0) return [];
  const pieces = rounds.map(({ piece = 'settlement' }) => piece);
  const firstToCollect = rounds.findIndex(({ collect }) => collect);
  const startingCards = passageOf('starting-cards', book);
  return [
    passageOf('starting-places', book, { on: { via: ['founding'], piece: pieces } }),
    ...rounds.flatMap(({ piece = 'settlement', reverse = false, collect }, index) => [
      withChanges(
        {
          anchor: `set-up.round-${index + 1}`,
          lead: t('setUp.roundLead', { round: index + 1 }),
          text: t('setUp.round', { piece, reverse, ships }),
        },
        ON_STARTING_ROUTES,
        book,
      ),
      collect && (index === firstToCollect ? startingCards : { ...startingCards, anchor: `set-up.cards-${index + 1}` }),
    ]),
  ];
}

export function supplySteps(book: BookContext): Maybe<Passage>[] {
  const { t, facts } = book;
  return [
    step('cards', t('setUp.cardsLead'), [t('setUp.cards', facts)]),
    book.knightly && step('barbarians', t('setUp.barbariansLead'), [t('setUp.barbarians', facts)]),
  ];
}

export function setUp(book: BookContext): Maybe<Section> {
  const own = withChanges({ anchor: 'set-up.own', lead: book.t('setUp.ownLead'), text: '' }, { when: ['setUp'] }, book);
  return topicSection('set-up', book, [
    hiddenNumberList(book),
    steps([
      ...boardSteps(book),
      ...[...tokenCountsOf(book.figures)].map(([kind, total]) => tokenStep(kind, total, book)),
      ...banditSteps(book),
      ...supplySteps(book),
      own.changes && own,
      passageOf('first-player', book),
      ...startingPieces(book),
      ...foundingSteps(book),
      passageOf('first-turn', book),
    ]),
  ]);
}
