import type { Overlay } from '../../../../scenario-schema/format/overlay.ts';

/** What the samples may name. The reference prints it, and its test lays every sample into it. */
export const SAMPLE_DECLARATIONS = {
  terrains: { marsh: { produces: 'nothing' } },
  piles: { used: {} },
  tokens: {
    pearl: { faces: { plain: { count: 20, value: 1 } } },
    rumor: { faceDown: true, faces: { good: { count: 4, value: 2, do: [{ signal: 'alarm' }] }, idle: { count: 4 } } },
  },
  counters: {
    storms: { of: 'game' },
    fame: { of: 'seat' },
    visits: { of: 'hex', perSeat: true },
  },
} satisfies Partial<Overlay>;

export const SAMPLE_AREAS = ['home', 'isles'] as const;

/** The variables that samples of effects and expressions may read besides `seat`, each with a value to test with. */
export const SAMPLE_VARIABLES = {
  hex: "hex('0,0')",
  corner: "corner('0,0,N')",
  edge: "edge('0,0,E')",
  token: "tokens('rumor').first",
} as const;
