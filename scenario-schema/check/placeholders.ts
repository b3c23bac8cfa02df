import type { Text } from '../format/basics.ts';
import type { Overlay } from '../format/overlay.ts';
import { placeholdersIn } from '../format/text.ts';
import type { Path } from '../problems/finding.ts';
import type { Scope } from './scope.ts';

export function checkPlaceholders(text: Text | undefined, overlay: Overlay, scope: Scope, path: Path): void {
  const options = Object.keys(overlay.options ?? {});
  const versions = typeof text === 'object' ? Object.values(text) : [text ?? ''];
  for (const name of new Set(versions.flatMap(placeholdersIn))) {
    if (options.includes(name)) continue;
    scope.report({
      code: 'unknownPlaceholder',
      severity: 'warning',
      path,
      values: { name },
      suggestion: scope.known.suggest(name, options),
    });
  }
}
