import { resolve } from 'node:path';
import { runConformance } from './run.ts';

// npm runs scripts in the package's folder, and tells in INIT_CWD where it was called.
const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file));

process.exitCode = runConformance(files, { stdout: process.stdout, stderr: process.stderr });
