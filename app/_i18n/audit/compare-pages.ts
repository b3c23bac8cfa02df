import GithubSlugger from 'github-slugger';

const CODE_BLOCK = /^ *```.*?^ *```/gms;
const WORDED_VALUE = /"(text|title|summary|note|prompt|announce|action|help)": "(\\.|[^"\\])*"/g;

/** What a translation keeps, by kind. */
function skeletonOf(markdown: string): Record<string, string[]> {
  const prose = markdown.replace(CODE_BLOCK, '');
  const slugger = new GithubSlugger();
  const anchors = Array.from(
    prose.matchAll(/^#{2,} (.+)$/gm),
    ([, heading]) => /<a id="([^"]+)">/.exec(heading)?.[1] ?? slugger.slug(heading),
  );
  const links = Array.from(prose.matchAll(/\]\(([^)\s]+)\)/g), ([, link]) => link.replace(/^(\.\.\/)+/, ''));
  const blocks = (markdown.match(CODE_BLOCK) ?? []).map((block) =>
    block
      .replace(WORDED_VALUE, '"$1"')
      .replace(/(\/\/|#) .*/g, '')
      .replace(/\s+/g, ' '),
  );
  return { anchor: anchors, link: links.sort(), 'code block': blocks };
}

/** Lines of English prose, long enough that no translation would keep one. */
function sentencesOf(markdown: string): string[] {
  const lines = markdown
    .replace(CODE_BLOCK, '')
    .replace(/<!--.*?-->/gs, '')
    .split('\n');
  return lines.filter((line) => /(\b[a-z]+ ){6}/.test(line.replace(/`[^`]*`/g, '')));
}

export function pageFaults(english: string, translated: string): string[] {
  const found = skeletonOf(translated);
  const unlike = Object.entries(skeletonOf(english)).flatMap(([kind, wanted]) => {
    const at = [...wanted, undefined].findIndex((each, index) => each !== found[kind][index]);
    return at < 0 ? [] : [`has the ${kind} ${found[kind][at] ?? '(none)'} where English has ${wanted[at] ?? '(none)'}`];
  });
  const kept = new Set(sentencesOf(translated));
  return [...unlike, ...sentencesOf(english).flatMap((line) => (kept.has(line) ? `keeps the English "${line}"` : []))];
}
