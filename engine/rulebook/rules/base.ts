import { ANY_CARD, adjusts, ENDINGS, hidesNumbers, isActionIn, placing } from './hooks.ts';
import { ON_STARTING_ROUTES, type RulesByTopic } from './standard-rule.ts';

export const BASE_RULES: RulesByTopic = {
  'set-up': [
    { id: 'first-player', kind: 'step' },
    { id: 'starting-places', kind: 'step', forbid: ['build'] },
    { id: 'starting-cards', kind: 'step', replace: 'startingCards', also: hidesNumbers },
    { id: 'first-turn', kind: 'step', when: ['foundingEnded'] },
    {
      id: 'starting-road',
      kind: 'fine',
      needs: ['founding'],
      ...ON_STARTING_ROUTES,
    },
    { id: 'first-settlement-cards', kind: 'fine', needs: ['cardsAfterFirstRound'], details: 'startingCards' },
  ],
  turn: [
    { id: 'roll', kind: 'step', when: ['turnStarted', 'rolled'], also: isActionIn('roll') },
    { id: 'collect', kind: 'step', adjust: ['production'], when: ['producing', 'produced'], also: hidesNumbers },
    { id: 'trade-and-build', kind: 'step', notes: ['editions'], also: isActionIn('main') },
    { id: 'end-turn', kind: 'step', when: ['turnEnded'] },
    { id: 'before-rolling', kind: 'fine', also: isActionIn('roll') },
  ],
  production: [
    { id: 'bank-shortage' },
    { id: 'same-number-twice', kind: 'fine' },
    { id: 'number-odds', kind: 'fine' },
    { id: 'hidden-hand', kind: 'fine' },
  ],
  seven: [
    { id: 'discard', kind: 'step', replace: 'discardsOnSeven', adjust: ['handLimit'] },
    { id: 'rob', kind: 'step', replace: 'robberOnSeven' },
    { id: 'discard-once', kind: 'fine', details: 'discardsOnSeven' },
  ],
  robber: [
    { id: 'robber-move', needs: ['robber'], forbid: ['moveRobber'] },
    { id: 'robber-steal', needs: ['robber'], forbid: ['steal'], when: ['robberMoved'] },
    { id: 'robber-no-cards', kind: 'fine', needs: ['robber'] },
    { id: 'robber-must-steal', kind: 'fine', needs: ['robber'], mark: 'unconfirmed' },
    { id: 'robber-blocks', kind: 'fine', needs: ['robber'] },
  ],
  trade: [
    { id: 'bank-trade', adjust: ['tradeRate'], forbid: ['bankTrade'] },
    { id: 'generic-harbor', needs: ['genericHarbors'] },
    { id: 'special-harbor', needs: ['specialHarbors'] },
    { id: 'player-trade', forbid: ['offerTrade'] },
    { id: 'trade-off-turn', kind: 'fine' },
    { id: 'gifts', kind: 'fine', needs: ['playerTrades'] },
    { id: 'harbor-access', kind: 'fine', needs: ['harbors'], also: adjusts('tradeRate') },
    { id: 'bank-lacks-card', kind: 'fine', mark: 'unconfirmed' },
  ],
  building: [
    { id: 'road', ...placing('road'), adjust: ['routeConnects'], when: ['built', 'reached'] },
    // The `piece` of such a rule is the road or ship, so it is not sifted by what is built.
    { id: 'settlement', ...placing('settlement'), also: adjusts('routeConnects') },
    { id: 'distance-rule' },
    { id: 'city', ...placing('city') },
    { id: 'road-blocked', kind: 'fine' },
    { id: 'settle-on-road', kind: 'fine' },
    { id: 'piece-limit', kind: 'fine' },
    { id: 'build-limit', kind: 'fine' },
  ],
  'development-cards': [
    { id: 'buy-card', needs: ['deck'], forbid: ['buyCard'], when: ['cardBought'] },
    { id: 'play-card', needs: ['deck'], forbid: ['playCard'], when: ['cardPlayed'], on: ANY_CARD },
    { id: 'card-knight', kind: 'step', replace: 'knightCard' },
    { id: 'card-road-building', kind: 'step', replace: 'roadBuildingCard', notes: ['unconfirmed'] },
    { id: 'card-year-of-plenty', kind: 'step', replace: 'yearOfPlentyCard', notes: ['unconfirmed', 'editions'] },
    { id: 'card-monopoly', kind: 'step', replace: 'monopolyCard' },
    { id: 'card-victory-point', kind: 'step', notes: ['editions'] },
    { id: 'card-just-bought', kind: 'fine', needs: ['deck'] },
    { id: 'knight-before-roll', kind: 'fine', needs: ['knightCards', 'robbing'], details: 'knightCard' },
    { id: 'cards-are-safe', kind: 'fine', needs: ['deck'] },
    { id: 'monopoly-after-trade', kind: 'fine', needs: ['monopolyCards', 'playerTrades'], details: 'monopolyCard' },
  ],
  'longest-route': [
    { id: 'route-award', needs: ['route'], notes: ['editions'] },
    { id: 'route-length', needs: ['route'], adjust: ['routeCounts'] },
    { id: 'route-broken', needs: ['route'] },
    { id: 'route-tie', kind: 'fine', needs: ['route'] },
    { id: 'route-loops', kind: 'fine', needs: ['route'], notes: ['unconfirmed'] },
  ],
  'largest-army': [{ id: 'army-award', needs: ['army'] }],
  winning: [{ id: 'win', ...ENDINGS }, { id: 'win-off-turn' }, { id: 'win-tie', ...ENDINGS }],
};

export const FIRST_GAME_RULES: RulesByTopic = {
  goal: [{ id: 'aim' }],
  'beginner-board': [
    { id: 'beginner-pieces', notes: ['unconfirmed'] },
    { id: 'beginner-first-player' },
    { id: 'beginner-cards' },
  ],
  'variable-board': [{ id: 'frame' }, { id: 'shuffle-hexes' }, { id: 'number-spiral' }, { id: 'random-numbers' }],
};
