import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { serveSite } from '../../engine/cli/site-server.ts';

export const OUT = join(import.meta.dirname, '../../out');

/** Serves the built site on a free port of this machine. */
export async function serveBuild(): Promise<Server> {
  if (!existsSync(join(OUT, 'index.html'))) throw new Error('There is no built site in out/. Run "npm run build".');
  return serveSite(OUT, 0);
}
