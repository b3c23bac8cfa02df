/** What the controls say: the question that is open, and a label for each move. */

import type { useTranslations } from 'next-intl';
import type { Candidate, Price } from '../../../engine/game/menu.ts';
import type { Decision, TokenView } from '../../../engine/game/view-types.ts';
import { titleFromId } from '../../../engine/picture/terms.ts';
import type { Wording } from '../../../engine/rulebook/wording.ts';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';
import { GOODS } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hasSeveralFaces } from '../game-words.ts';
import type { Aim } from './aiming.ts';
import { buttonsOf, sizeOf } from './buttons.ts';
import { candidateOf, isAsked, ownHand, type Situation } from './situation.ts';

export type Say = ReturnType<typeof useTranslations<'moves'>>;

export class MoveWords {
  constructor(
    private readonly t: Say,
    private readonly w: Wording,
    private readonly scenario: Scenario,
    private readonly situation: Situation,
  ) {}

  question({ tool, lifted }: Aim): string {
    const { t, w, situation } = this;
    const { decision } = situation.view;
    if (!decision) return t('ask.over');
    if (situation.legal.length === 0) {
      const [seat] = decision.seats;
      return seat === situation.menu.seat ? t('ask.past') : t('ask.waiting', { seat: w.terms.seat(seat) });
    }
    if (lifted) return t(`ask.destination.${lifted.type}`);
    return tool && !isAsked(situation) ? t(`ask.tool.${tool}`) : this.decision(decision);
  }

  label(move: Move): string {
    const { t, w, situation } = this;
    switch (move.type) {
      case 'build':
        return t('do.build', { piece: move.piece });
      case 'movePirate':
        return t(move.to === null ? 'do.pirateToFrame' : 'do.movePirate');
      case 'playCard':
        return t('do.playCard', { card: w.terms.card(move.card) });
      case 'monopolize':
        return w.terms.resource(move.resource);
      case 'steal':
        return t('do.steal', { seat: w.terms.seat(move.from), count: situation.view.seats[move.from].handSize });
      case 'improve':
        return t('do.improve', { track: w.terms.track(move.track) });
      case 'exchange':
        return t('do.exchange', { seat: w.terms.seat(move.with), cards: w.terms.hand({ [move.resource]: 1 }) });
      case 'act': {
        const rule = w.rules.get(move.action)?.rule;
        return (rule && 'action' in rule && w.ruleText(move.action, rule.action)) || w.rule(move.action);
      }
      case 'choose': {
        const candidate = candidateOf(move, situation.menu);
        return candidate ? this.candidate(candidate) : t('do.choose');
      }
      case 'bankTrade':
      case 'offerTrade':
        return t(`do.${move.type}`, { give: w.terms.hand(move.give), get: w.terms.hand(move.get) });
      default:
        return t(`do.${move.type}`);
    }
  }

  price({ cards, tokens = {} }: Price): string {
    const { t, w } = this;
    const parts = Object.entries(tokens).flatMap(([kind, count]) => (count > 0 ? w.tokens(kind, count) : []));
    return w.list([...(sizeOf(cards) > 0 ? [w.terms.hand(cards)] : []), ...parts]) || t('free');
  }

  /** What the seat lacks of a price. */
  shortfall({ cards, tokens = {} }: Price): string {
    const [hand, { view, menu }] = [ownHand(this.situation), this.situation];
    const kept = (kind: string): number => view.seats[menu.seat].tokens.filter((token) => token.kind === kind).length;
    const missing = this.price({
      cards: Object.fromEntries(GOODS.map((good) => [good, Math.max(0, (cards[good] ?? 0) - (hand[good] ?? 0))])),
      tokens: Object.fromEntries(Object.entries(tokens).map(([kind, count]) => [kind, count - kept(kind)])),
    });
    return this.t('missing', { missing });
  }

  private decision(decision: Decision): string {
    const { t, w, situation } = this;
    const { kind, question, offer, shown, left = 1 } = decision;
    const count = buttonsOf(situation).pick?.count ?? left;
    const pieces = new Set(situation.legal.flatMap((move) => (move.type === 'build' ? move.piece : [])));
    const piece = pieces.has('road') && pieces.has('ship') && pieces.size === 2 ? 'route' : [...pieces].join('');
    const figures = new Set(situation.legal.map(({ type }) => type));
    if (kind === 'trade' && offer) {
      const cards = { give: w.terms.hand(offer.give), get: w.terms.hand(offer.get) };
      return t('ask.trade', { seat: w.terms.seat(offer.from), ...cards });
    }
    if (kind !== 'choose') return t(`ask.${kind}`, { count, piece, figure: [...figures].join('') });
    if (question) return t(`question.${question}`, { count, seat: w.terms.seat(shown?.seat ?? situation.view.turn) });
    const onBoard = situation.menu.candidates.some(({ place }) => place);
    return this.authored(decision.prompt) || t(onBoard ? 'ask.place' : 'ask.choose');
  }

  /** A text of the overlay that asks, with its options filled in. */
  private authored(text: Text | undefined): string {
    const id = this.situation.view.decision?.rule?.split('/')[0];
    const overlay = this.scenario.overlays?.find((each) => each.id === id);
    return overlay ? this.w.filled(text, overlay) : this.w.text(text);
  }

  token({ kind, face }: TokenView): string {
    const { t, w } = this;
    const name = w.terms.token(kind);
    if (!hasSeveralFaces(kind, w)) return name;
    return face === undefined ? t('token.hidden', { name }) : t('token.shown', { name, face: w.face(kind, face) });
  }

  /** Tokens that look alike are told apart by where they lie. */
  private placedToken(token: NonNullable<Candidate['token']>): string {
    const { t, w } = this;
    const { holder, depth } = token;
    const name = this.token(token);
    const others = this.situation.menu.candidates.flatMap((each) =>
      each.token && each.token !== token ? each.token : [],
    );
    const beside = others.filter((other) => JSON.stringify(other.holder) === JSON.stringify(holder));
    const alike = beside.some((other) => this.token(other) === name);
    const told = alike && holder ? t('token.depth', { name, position: depth + 1 }) : name;
    if (!holder || 'place' in holder || beside.length === others.length) return told;
    return t('token.held', { name: told, holder: 'seat' in holder ? w.terms.seat(holder.seat) : w.pile(holder.pile) });
  }

  private candidate({ choice, type, place, token }: Candidate): string {
    const { t, w, scenario } = this;
    if (token) return this.placedToken(token);
    if (place) return t('do.choose');
    if (type === 'number') return `${choice}`;
    // The engine names each candidate by an id of its own type.
    const id = choice as never;
    const { terms } = w;
    const kindOfFace = (): string | undefined =>
      scenario.overlays?.flatMap(({ tokens = {} }) => Object.entries(tokens)).find(([, { faces }]) => id in faces)?.[0];
    const named: Partial<Record<Candidate['type'], () => string>> = {
      boolean: () => t('boolean', { value: `${choice === 'true' || choice === '1'}` }),
      game: () => w.text(scenario.title),
      seat: () => terms.seat(id),
      knight: () => terms.piece('knight'),
      pile: () => w.pile(id),
      resource: () => terms.resource(id),
      terrain: () => terms.terrain(id),
      piece: () => terms.piece(id),
      purchase: () => terms.piece(id),
      card: () => terms.card(id),
      award: () => terms.award(id),
      harbor: () => terms.harbor(id),
      expansion: () => terms.expansion(id),
      area: () => w.area(id),
      kind: () => terms.token(id),
      face: () => w.face(kindOfFace() ?? '', id),
      counter: () => w.counter(id),
      track: () => terms.track(id),
    };
    return (
      this.authored(this.situation.view.decision?.labels?.[choice]) || (named[type]?.() ?? titleFromId(`${choice}`))
    );
  }
}
