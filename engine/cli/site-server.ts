import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { POLICY_HEADER } from './site-policy.ts';

export const LOOPBACK = '127.0.0.1';

/** These files have their hash in their name. Any other is checked with the server each time, `sw.js` above all. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader('Cache-Control', path.startsWith('/_next/static/') ? 'max-age=31536000, immutable' : 'no-cache');
}

/** Serves a built site to this machine alone. Port 0 takes any free one. */
export async function serveSite(folder: string, port: number): Promise<Server> {
  const onNoMatch = async (_request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
  };
  // `dev` looks each file up afresh, so the site can be rebuilt while it is served.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders, onNoMatch });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY_HEADER).setHeader('X-Content-Type-Options', 'nosniff');
    sendFile(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}
