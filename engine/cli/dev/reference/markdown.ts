/** The pieces of Markdown that the reference is made of. */
const LINE_WIDTH = 90;

export const code = (text: string): string => `\`${text}\``;

export const codes = (names: readonly string[]): string => names.map(code).join(', ');

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

/** Of a heading that holds only letters, colons and spaces. */
export const anchor = (heading: string): string => heading.toLowerCase().replaceAll(':', '').replaceAll(' ', '-');

export function contents(entries: readonly (readonly [name: string, heading: string])[]): string {
  return entries.map(([name, heading]) => `[${name}](#${anchor(heading)})`).join(' · ');
}

export function oneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/\[\n */g, '[')
    .replace(/\n *\]/g, ']')
    .replace(/\n */g, ' ');
}

/** `lead` is what stands before the value on its line. */
function printed(value: unknown, indent: string, lead: string): string {
  const line = indent + lead + oneLine(value);
  if (line.length < LINE_WIDTH || typeof value !== 'object' || value === null) return line;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${indent}${lead}${open}\n${membersOf(value, `${indent}  `)}\n${indent}${close}`;
}

function membersOf(value: object, indent: string): string {
  return Object.entries(value)
    .map(([key, member]) => printed(member, indent, Array.isArray(value) ? '' : `"${key}": `))
    .join(',\n');
}

/** The items of a list, or the entries of an object, without the brackets round them: ready to paste into another. */
export function jsonBlock(members: object): string {
  return `\`\`\`jsonc\n${membersOf(members, '')}\n\`\`\``;
}
