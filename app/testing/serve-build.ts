import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const OUT = join(import.meta.dirname, '../../out');

/** Serves the built site on a free port of this machine. */
export async function serveBuild(): Promise<Server> {
  if (!existsSync(join(OUT, 'index.html'))) throw new Error('There is no built site in out/. Run "npm run build".');
  const notFound = readFileSync(join(OUT, '404.html'));
  const server = createServer(
    sirv(OUT, { onNoMatch: (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end(notFound) }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
