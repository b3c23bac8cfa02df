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

/** The path that a site was built to be hosted under, such as `/hexwright`. */
export async function basePathOf(folder: string): Promise<string> {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
  return /"([^"]*)\/_next\/static\//.exec(page)?.[1] ?? '';
}

/** Serves a built site to this machine alone, under its base path. Port 0 takes any free one. */
export async function serveSite(folder: string, port: number): Promise<Server> {
  const onNoMatch = async (_request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
  };
  // `dev` looks each file up afresh, so the site can be rebuilt while it is served.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders, onNoMatch });
  const base = await basePathOf(folder);
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY_HEADER).setHeader('X-Content-Type-Options', 'nosniff');
    const { url = '/' } = request;
    if (url.startsWith(`${base}/`)) sendFile(Object.assign(request, { url: url.slice(base.length) }), response);
    else if (url === '/' || url === base) response.writeHead(302, { Location: `${base}/` }).end();
    else void onNoMatch(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}
