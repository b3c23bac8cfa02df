const CHUNK = /<script>self\.__next_f\.push\((\[1,".*?"\])\)<\/script>/g;

/**
 * The router moves to a page by fetching its `index.txt`, which repeats the data inside its HTML. Reading it from
 * there spares a second copy of every page. The build stores any such file that this does not reproduce.
 */
export function flightOf(html: string): string {
  return Array.from(html.matchAll(CHUNK), ([, chunk]) => JSON.parse(chunk)[1]).join('');
}

export const FLIGHT_FILE = 'index.txt';
