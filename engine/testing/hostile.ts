/** A sound scenario whose every text tries to become markup, a link or a formula. Whatever it loads is named "leak". */
import { bundled } from './scenarios.ts';

export const HOSTILE =
  '=leak() "></title></text><img src=leak onerror=leak()><script src=leak></script> ![a](leak) [b](javascript:leak()) url(leak)';

export function hostileScenario() {
  const titled = { title: HOSTILE };
  const worded = { ...titled, text: HOSTILE };
  const look = { color: '#336699', icon: { path: 'M2 2h20v20z' } };
  const layout = structuredClone(bundled('base').layouts[0]);
  Object.assign(Object.values(layout.regions)[0], titled);
  Object.assign(layout, { provenance: { kind: 'own-design', note: HOSTILE }, tokens: { '0,0': ['chip'] } });
  layout.hexes['4,0'] = { terrain: 'script' };
  const overlay = {
    id: 'onload',
    ...titled,
    summary: HOSTILE,
    options: { style: { type: 'choice', ...titled, help: HOSTILE, default: 'href', choices: { href: HOSTILE } } },
    terrains: { script: { ...titled, ...look } },
    piles: { src: titled },
    tokens: { chip: { ...titled, ...look, pile: 'src', faces: { img: { count: 2, text: HOSTILE, ...look } } } },
    counters: { tally: { of: 'seat', ...titled } },
    rules: [
      { id: 'onerror', ...worded, when: 'rolled', do: [{ give: { ore: 1 } }] },
      { id: 'onclick', ...worded, action: HOSTILE, perTurn: 1, do: [{ give: { wool: 1 } }] },
    ],
    rulings: [{ id: 'iframe', mark: 'ruling', ...worded, rule: 'onerror' }],
  };
  return {
    $schema: 'leak',
    format: 1,
    id: 'javascript',
    ...titled,
    authors: [HOSTILE],
    license: HOSTILE,
    summary: HOSTILE,
    notes: HOSTILE,
    refuses: { seafarers: HOSTILE },
    layouts: [layout],
    overlays: [overlay],
    examples: [{ ...titled, seed: HOSTILE.slice(0, 50), steps: [{ note: HOSTILE, expect: ['true'] }] }],
  };
}
