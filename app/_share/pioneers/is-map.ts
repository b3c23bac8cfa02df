import { looksLikePioneers } from '../../../scenario-schema/convert/pioneers/recognize.ts';

export function isMap(name: string, text: string): boolean {
  return /\.game$/i.test(name) || looksLikePioneers(text);
}
