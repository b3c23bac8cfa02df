/** Where each seat stands at one moment of an example. */
import type { Example } from '../../scenario-schema/format/example.ts';
import { AWARDS, GOODS, TRACKS } from '../../scenario-schema/format/names.ts';
import type { GameView, SeatView } from '../game/view-types.ts';
import { present } from './blocks.ts';
import type { LogLine } from './document.ts';
import type { Wording } from './wording.ts';

/** A standard example stands on many pages, so it states only the figures that were tried at each of their tables. */
export type ExampleKind = 'own' | 'standard';

/** An example is about the figures that its expectations read. */
function readsIn({ steps }: Example): (words: RegExp) => boolean {
  const expected = steps.flatMap(({ expect = [] }) => expect).join('\n');
  return (words) => words.test(expected);
}

function keptTokens({ tokens }: SeatView, w: Wording): string[] {
  const kinds = tokens.map(({ kind }) => kind);
  return [...new Set(kinds)].map((kind) => w.tokens(kind, kinds.filter((other) => other === kind).length));
}

/** Only the seats that have something at some moment. */
export function standingsOf(example: Example, kind: ExampleKind, views: readonly GameView[], w: Wording): LogLine[][] {
  const reads = readsIn(example);
  const isAboutRoutes = reads(/routeLength|'longestRoute'/);
  const isBare = (own: SeatView): boolean => own.points + own.handSize + own.tokens.length === 0;
  const seats = [...(views[0]?.seats.keys() ?? [])].filter((seat) => views.some((view) => !isBare(view.seats[seat])));
  const factsOf = ({ seats: all, holders }: GameView, seat: number): string[] => {
    const { points, routeLength, army, handSize, hand = {}, knightly } = all[seat];
    const levels = TRACKS.filter((track) => knightly?.improvements[track] && reads(/\.level\(/));
    return present([
      (kind === 'own' || reads(/points/i)) && w.t('example.points', { points }),
      isAboutRoutes && w.t('example.route', { length: routeLength }),
      reads(/\.army|'largestArmy'/) && w.t('example.army', { count: army }),
      ...AWARDS.map((award) => holders[award] === seat && (kind === 'own' || isAboutRoutes) && w.terms.award(award)),
      knightly && reads(/\.defense/) && w.t('example.defense', { strength: knightly.defense }),
      ...levels.map((track) =>
        w.t('example.level', {
          track: w.terms.inSentence(w.terms.track(track)),
          level: knightly?.improvements[track] ?? 0,
        }),
      ),
      (kind === 'own' || reads(/\.hand/)) && (handSize > 0 ? w.terms.hand(hand) : w.t('example.noCards')),
      ...keptTokens(all[seat], w),
    ]);
  };
  const banked = GOODS.filter((good) => reads(new RegExp(`bank\\('${good}'\\)`)));
  const line = (name: string, facts: readonly string[]): string =>
    w.t('example.standing', { name, facts: facts.join(w.t('example.joint')) });
  return views.map((view) => {
    const stocks = banked.map((good) => w.terms.cards(good, view.bank[good] ?? 0));
    return present([
      ...seats.map((seat) => {
        const facts = factsOf(view, seat);
        return facts.length > 0 && { seat, text: line(w.terms.seat(seat), facts) };
      }),
      stocks.length > 0 && { text: line(w.t('example.bank'), stocks) },
    ]);
  });
}
