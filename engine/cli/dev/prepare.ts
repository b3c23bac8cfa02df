/** Packing, or installing from git, needs the whole build. A checkout's own install needs only the validators. */
import { runOrExit } from './shell.ts';

const { INIT_CWD, npm_command: command = '' } = process.env;
const isOwnInstall = INIT_CWD === process.cwd() && ['ci', 'install'].includes(command);

runOrExit(isOwnInstall ? 'npm run -s generate:validators' : 'npm run build');
