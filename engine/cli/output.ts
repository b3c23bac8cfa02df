interface Stream {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

export interface Streams {
  readonly stdout: Stream;
  readonly stderr: Stream;
}

/** A file's text must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

/** Results go to standard output; progress and errors go to standard error. */
export class Output {
  constructor(private readonly streams: Streams) {}

  /** Prints `data` for programs, or what `describe` makes of it for people. */
  result<T>({ json }: { readonly json?: boolean }, data: T, describe: (data: T) => readonly string[]): void {
    if (json) this.streams.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
    else this.print(describe(data).join('\n'));
  }

  print(text: string): void {
    this.streams.stdout.write(`${printable(text)}\n`);
  }

  note(text: string): void {
    this.streams.stderr.write(`${printable(text)}\n`);
  }

  /** One line that overwrites itself, on a terminal only. An empty text clears it. */
  progress(text: string): void {
    if (this.streams.stderr.isTTY) this.streams.stderr.write(`\r\u001b[K${text}`);
  }
}

/** A terminal gives two cells to each Korean, Chinese or Japanese letter. */
function widthOf(cell: string | number): number {
  return String(cell).replace(/[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, '  ').length;
}

/** Lines of left-aligned columns. */
export function columns(rows: readonly (readonly (string | number)[])[], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  }
  return rows.map((row) =>
    `${indent}${row.map((cell, i) => cell + ' '.repeat(widths[i] - widthOf(cell))).join('  ')}`.trimEnd(),
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
