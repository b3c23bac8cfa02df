/** Cuts an expression into pieces, however broken it is. */

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  readonly kind: 'quoted' | 'number' | 'word' | 'symbol';
  readonly text: string;
}

const TOKEN = /('[^']*'?|"[^"]*"?)|(\d\w*)|([\p{L}_][\p{L}\d_]*)|=>|[=!]==?|[<>]=|&&|\|\||\S/gu;

export function tokensOf(source: string): Token[] {
  return Array.from(source.matchAll(TOKEN), ({ 0: text, 1: quoted, 2: number, 3: word, index }) => ({
    kind: quoted ? 'quoted' : number ? 'number' : word ? 'word' : 'symbol',
    text,
    start: index,
    end: index + text.length,
  }));
}
