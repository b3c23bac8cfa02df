/** Colors that suit the board. The editor offers them, and a table may name them. */
export const NAMED_COLORS = {
  red: '#b3372b',
  orange: '#d9772b',
  yellow: '#e3b53a',
  lime: '#8fb944',
  green: '#2f7d46',
  teal: '#23857f',
  sky: '#5fa8c7',
  blue: '#2f6690',
  purple: '#6f4a9e',
  pink: '#c9608f',
  brown: '#8a5a2b',
  gray: '#7d838c',
  black: '#2e2a28',
  white: '#f1ece0',
} as const;
