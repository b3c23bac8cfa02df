/** Moves, written short. */
const build = (piece) => (at) => ({ type: 'build', piece, at });

export const road = build('road');
export const ship = build('ship');
export const settlement = build('settlement');
export const city = build('city');
/** Two dice with this sum. */
export const roll = (sum) => ({ type: 'roll', dice: [Math.floor(sum / 2), Math.ceil(sum / 2)] });
export const moveShip = (from, to) => ({ type: 'moveShip', from, to });
export const bankTrade = (give, get) => ({ type: 'bankTrade', give, get });
export const offer = (give, get, to) => ({ type: 'offerTrade', give, get, ...(to !== undefined && { to }) });
export const accept = { type: 'acceptTrade' };
export const decline = { type: 'declineTrade' };
export const buyCard = (card) => ({ type: 'buyCard', ...(card && { card }) });
export const playCard = (card) => ({ type: 'playCard', card });
export const discard = (cards) => ({ type: 'discard', cards });
export const pick = (cards) => ({ type: 'pick', cards });
export const monopolize = (resource) => ({ type: 'monopolize', resource });
export const moveRobber = (to) => ({ type: 'moveRobber', to });
export const movePirate = (to) => ({ type: 'movePirate', to });
export const steal = (from, resource) => ({ type: 'steal', from, ...(resource && { resource }) });
export const act = (action) => ({ type: 'act', action });
export const endTurn = { type: 'endTurn' };
export const choose = (choice) => ({ type: 'choose', choice });
export const pass = { type: 'pass' };

export const knight = build('knight');
export const wall = build('wall');
/** The red die, the yellow die and the event die. A gate does nothing for a seat that has not improved its track. */
export const dice = (red, yellow, event = 'trade') => ({ type: 'roll', dice: [red, yellow], event });
export const improve = (track) => ({ type: 'improve', track });
export const activate = (at) => ({ type: 'activate', at });
export const promote = (at) => ({ type: 'promote', at });
export const chase = (at) => ({ type: 'chase', at });
export const moveKnight = (from, to) => ({ type: 'moveKnight', from, to });
export const exchange = (partner, resource) => ({ type: 'exchange', with: partner, resource });
