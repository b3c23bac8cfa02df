/** Markdown's own signs, and text that cannot be taken for them. */

const INLINE_SIGN = /[\\`*_[\]<>|~$#]|&(?=#?\w+;)/g;
const BLOCK_START = /^(?:[-+=:]|\d+[.)](?!\S))/;
/** Readers of GitHub's dialect make links of addresses even when they are escaped, but not across a comment. */
const ADDRESS_START = /:(?=\/\/)|\bwww(?=\.)|@(?=\S)/gi;

export function escaped(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(INLINE_SIGN, '\\$&')
    .replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`)
    .replace(ADDRESS_START, '$&<!---->');
}

export function bold(text: string | undefined): string {
  return text?.trim() ? `**${escaped(text)}**` : '';
}

/** Anchors are made of ids, which need no escaping. */
export function anchorTag(anchor: string | undefined): string {
  return anchor === undefined ? '' : `<a id="${anchor}"></a>`;
}

export function joined(parts: readonly string[], joint: string = ' '): string {
  return parts.filter((part) => part !== '').join(joint);
}

/** Each item may have lines of its own below the first. */
export function listOf(items: readonly string[], ordered: boolean = false): string {
  const itemOf = (item: string, index: number): string => {
    const marker = ordered ? `${index + 1}. ` : '- ';
    return marker + item.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
  };
  return items.map(itemOf).join('\n');
}

export function tableOf(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(escaped).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}
