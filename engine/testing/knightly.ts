/** Boards, places and positions for Cities & Knights. */
import { position } from './match.ts';
import { path, zigzag } from './places.ts';
import { island, ocean } from './scenarios.ts';

const KNIGHTLY = { 'cities-and-knights': 'required' };

export const realm = (hexes = {}, fields = {}) => island(hexes, { expansions: KNIGHTLY, ...fields });
export const seaRealm = (hexes = {}, fields = {}) =>
  ocean(hexes, { expansions: { seafarers: 'required', ...KNIGHTLY }, ...fields });

const BARE = realm();

/** A position on a board that pays nothing. */
export const onBareLand = (seats, more) => position(BARE, seats, more);

/** The zigzag south of `Z`. For odd `i`, one edge joins `Y[i]` to `Z[i + 1]`. */
export const Y = zigzag(-2, 1, 9);
export const LOWER_LINE = path(...Y);

/** Sites on the rim, for buildings that only need to exist. */
export const NORTH = ['0,-3,N', '1,-3,N', '2,-3,N', '3,-3,N'];
export const SOUTH = ['-3,3,S', '-2,3,S', '-1,3,S', '0,3,S'];

/** Knights in a position. */
export const idle = (at, strength = 1) => ({ at, strength, active: false });
export const ready = (at, strength = 1) => ({ at, strength, active: true });

/** Fields of a position. */
export const BEFORE_ROLL = { phase: 'roll' };
export const SHIP_IS_NEAR = { phase: 'roll', barbarians: { position: 6 } };
export const AFTER_AN_ATTACK = { barbarians: { attacks: 1 } };

/** One field of every seat's part in the expansion. */
export const eachKnightly = (match, field) => match.each('knightly').map((seat) => seat[field]);

/** The question now asked, and the seat that must answer it. */
export const asked = ({ decision }) => [decision.question ?? decision.kind, decision.seats[0]];
