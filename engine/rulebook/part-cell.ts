import type { AnyPiece, Card, Good, Harbor, Track } from '../../scenario-schema/format/names.ts';
import type { PartGroup } from '../analysis/boxes/parts.ts';
import type { Terms } from '../picture/terms.ts';
import type { Cell } from './document.ts';

/** The name and the drawing of a part. */
export function cellOfPart(group: Exclude<PartGroup, 'thing'>, id: string, terms: Terms): Cell {
  switch (group) {
    case 'terrain':
      return { text: terms.terrain(id), figure: { terrain: id } };
    case 'number':
      return { text: id, figure: { number: Number(id) } };
    case 'harbor':
      return { text: terms.harbor(id as Harbor), figure: { harbor: id as Harbor } };
    case 'token':
      return { text: terms.token(id), figure: { token: id } };
    case 'piece':
      return { text: terms.piece(id as AnyPiece), figure: { piece: id as AnyPiece } };
    case 'knight':
      return { text: terms.knight(Number(id)), figure: { knight: Number(id) } };
    case 'good':
      return { text: terms.resource(id as Good), figure: { hand: { [id]: 1 } } };
    case 'card':
      return { text: terms.card(id as Card) };
    case 'progress':
      return { text: terms.track(id as Track), figure: { track: id as Track } };
  }
}
