/** Pioneers' maps and server are under the GPL, so they are used where Debian installs them. */
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';

/** The files of a Debian package by name; none if it is not installed. */
export function installedFiles(debianPackage: string): Map<string, string> {
  try {
    const paths = execFileSync('dpkg', ['-L', debianPackage], { encoding: 'utf8', stdio: 'pipe' }).split('\n');
    return new Map(paths.map((path) => [basename(path), path]));
  } catch {
    return new Map();
  }
}
