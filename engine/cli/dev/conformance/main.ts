import { resolve } from 'node:path';
import { runPioneers } from './pioneers/run.ts';
import { runConformance } from './run.ts';

// npm runs scripts in the package's folder, and tells in INIT_CWD where it was called.
const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file));

const streams = { stdout: process.stdout, stderr: process.stderr };
const isPioneers = files.length === 1 && files[0].endsWith('pioneers-expected.json');

process.exitCode = isPioneers ? runPioneers(files[0], streams) : runConformance(files, streams);
