import { does, placing } from './hooks.ts';
import { ON_STARTING_ROUTES, type RulesByTopic } from './standard-rule.ts';

/** Face-down hexes and gold are this box's, but a scenario can have them without ships. */
export const SEAFARERS_RULES: RulesByTopic = {
  'sea-maps': [{ id: 'sea-scenario' }, { id: 'sea-hexes' }, { id: 'own-map' }],
  'set-up': [{ id: 'starting-ship', kind: 'fine', needs: ['ships', 'founding'], ...ON_STARTING_ROUTES }],
  pirate: [
    { id: 'robber-or-pirate', needs: ['pirate', 'robber', 'knightCards'], details: 'robberOnSeven' },
    { id: 'pirate-move', needs: ['pirate'], forbid: ['movePirate'], notes: ['unconfirmed'] },
    { id: 'pirate-steal', needs: ['pirate'], forbid: ['steal'], when: ['pirateMoved'] },
    { id: 'pirate-blocks', needs: ['pirate'] },
  ],
  ships: [
    { id: 'ship', needs: ['ships'], ...placing('ship'), adjust: ['routeConnects'], when: ['built', 'reached'] },
    { id: 'roads-and-ships', needs: ['ships'] },
    { id: 'ship-move', needs: ['ships'], forbid: ['moveShip'] },
    { id: 'ship-just-built', needs: ['ships'], notes: ['unconfirmed'] },
    { id: 'open-ship', needs: ['ships'], adjust: ['anchors'], notes: ['unconfirmed'] },
    { id: 'closed-route', kind: 'fine', needs: ['ships'] },
    { id: 'ship-loops', kind: 'fine', needs: ['ships'], notes: ['unconfirmed'] },
    { id: 'ship-only-one', kind: 'fine', needs: ['ships'] },
    { id: 'settle-from-ship', kind: 'fine', needs: ['ships'], ...placing('settlement') },
    { id: 'ship-frame', kind: 'fine', needs: ['ships'], notes: ['unconfirmed'] },
    { id: 'free-ships', kind: 'fine', needs: ['ships'], details: 'roadBuildingCard', notes: ['unconfirmed'] },
  ],
  gold: [
    { id: 'gold-field', needs: ['gold'], notes: ['unconfirmed'], also: does('produce') },
    { id: 'gold-shortage', needs: ['gold'], mark: 'unconfirmed' },
  ],
  'face-down': [
    { id: 'reveal-hex', needs: ['faceDown'], when: ['revealed'], notes: ['unconfirmed', 'ruling'] },
    { id: 'reveal-number', needs: ['faceDown', 'numberPiles'], notes: ['unconfirmed'] },
  ],
  // At a table, the scenario's overlays state these with their own figures.
  islands: [
    { id: 'island-bonus' },
    { id: 'foreign-island', notes: ['unconfirmed'] },
    { id: 'discovery-reward', notes: ['unconfirmed'] },
  ],
  'longest-route': [
    { id: 'route-with-ships', needs: ['route', 'ships'] },
    { id: 'route-ship-move', kind: 'fine', needs: ['route', 'ships'], notes: ['unconfirmed'] },
  ],
};
