import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { kindOfPath } from '../files.ts';
import type { Output } from '../output.ts';
import { SITE_FOLDER } from '../package-files.ts';
import { basePathOf, LOOPBACK, serveSite } from '../site-server.ts';

const DEFAULT_PORT = 4380;

/** A browser keeps drafts per port, so moving to a free one unasked would seem to lose them. */
async function listen(port: number): Promise<Server> {
  return serveSite(SITE_FOLDER, port).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EADDRINUSE' ? 'is in use, perhaps by Hexwright itself' : `is closed (${error.code})`;
    throw new Failure(EXIT.wrongCall, `Port ${port} ${reason}. Pick another with --port.`);
  });
}

export function addServe(program: Command, output: Output): void {
  program
    .command('serve')
    .description('serve the site on this machine')
    .option('--port <p>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      if ((await kindOfPath(join(SITE_FOLDER, 'index.html'))) !== 'file') {
        throw new Failure(EXIT.fault, 'The site has not been built. Run "npm run build" first.');
      }
      const address = (await listen(port)).address() as AddressInfo;
      output.print(`Hexwright is at http://${LOOPBACK}:${address.port}${await basePathOf(SITE_FOLDER)}/`);
      output.note('Press Ctrl+C to stop.');
    });
}
