import { describe, expect, it } from 'vitest';
import { boardSvg } from './board-svg.ts';
import { layoutView } from './layout-view.ts';
import { scenarioWith } from './testing/scenarios.ts';

const island = scenarioWith({ hexes: { '0,0': { terrain: 'forest', number: 6 } }, harbors: { '0,0,E': 'wool' } });
const titled = (title: string) => boardSvg(layoutView(island, 0), island, { title, showLabels: true });

describe('boardSvg', () => {
  it('stands alone, and refers to nothing that it does not hold', () => {
    const svg = titled('Island');
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="[-\d ]+"/);
    const references = [...svg.matchAll(/(?:href="|url\()([^")]*)/g)].map((match) => match[1]);
    expect(references).toContain('#terrain-forest');
    for (const reference of references) expect(svg).toContain(` id="${reference.slice(1)}"`);
  });

  it('spells attributes as SVG does', () => {
    const names = new Set([...titled('Island').matchAll(/ ([\w-]+)="/g)].map((match) => match[1]));
    expect([...names].filter((name) => /[A-Z]/.test(name)).sort()).toEqual(['patternUnits', 'viewBox']);
    expect(names).toContain('stroke-width');
  });

  it('keeps a title as text', () => {
    expect(titled('</title><b>Salt & "pepper"')).toContain(
      '<title>&#60;/title&#62;&#60;b&#62;Salt &#38; &#34;pepper&#34;</title>',
    );
  });

  it('replaces what XML cannot hold, and keeps every language', () => {
    expect(titled('a\u0000b\ud800 섬 🏝')).toContain('<title>a\ufffdb\ufffd 섬 🏝</title>');
  });

  it("draws a scenario's own terrain, and keeps its id and path inside their attributes", () => {
    const id = 'salt "marsh"';
    const terrains = { [id]: { color: '#123456', icon: { path: 'M1 2h3"/><b x="' } } };
    const scenario = scenarioWith(
      { hexes: { '0,0': { terrain: id } } },
      { overlays: [{ id: 'o', title: 'O', terrains }] },
    );
    const svg = boardSvg(layoutView(scenario, 0), scenario, { title: 'Marsh' });
    expect(svg).toContain('fill="#123456"');
    expect(svg).toContain('d="M1 2h3&#34;/&#62;&#60;b x=&#34;"');
    expect(svg).not.toMatch(/<b |"marsh"/);
  });
});
