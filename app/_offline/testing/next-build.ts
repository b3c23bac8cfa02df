import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writePolicies } from '../build/page-policy.ts';
import { offlineFiles, writeServiceWorker } from '../build/service-worker.ts';

/** A later build of the site, without the minutes that one takes: no script or style is at its old address. */
export function writeNextBuild(from, to) {
  const moved = (text) => text.replaceAll('static/chunks/', 'static/newone/');
  // English alone, as storing the site a second time is what takes long.
  for (const file of offlineFiles(from).filter((name) => !/^(es|ko)\//.test(name))) {
    const [source, target] = [join(from, file), join(to, moved(file))];
    mkdirSync(dirname(target), { recursive: true });
    if (/\.(html|js|txt)$/.test(file)) writeFileSync(target, moved(readFileSync(source, 'utf8')));
    else cpSync(source, target);
  }
  writePolicies(to);
  writeServiceWorker(to);
}
