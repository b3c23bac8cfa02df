import type { Overlay } from '../format/overlay.ts';
import { type Ruling, ruleKeyOf } from '../format/ruling.ts';
import type { CheckedRuling } from '../language/checked.ts';
import type { Path } from '../problems/finding.ts';
import { checkExpression } from './expression.ts';
import { checkPlaceholders } from './placeholders.ts';
import type { Scope } from './scope.ts';

/** A wrong name is only a warning: no game depends on a ruling, and the page still shows its text. */
function checkSubject(ruling: Ruling, overlay: Overlay | undefined, scope: Scope, path: Path): void {
  const { known } = scope;
  const warn = (field: string, type: string, name: string, among: Iterable<string>): void => {
    const suggestion = known.suggest(name, among);
    scope.report({
      code: 'unknownName',
      severity: 'warning',
      path: [...path, field],
      values: { type, name },
      suggestion,
    });
  };
  const { rule, token, topic, text } = ruling;
  if (rule !== undefined && !known.rules.has(ruleKeyOf(ruling, overlay?.id) ?? rule)) {
    warn(
      'rule',
      'rule',
      rule,
      overlay && !rule.includes('/') ? (overlay.rules ?? []).map(({ id }) => id) : known.rules,
    );
  }
  if (token !== undefined && !known.lists.kind.includes(token)) warn('token', 'kind', token, known.lists.kind);
  if ([rule, token, topic, text].every((part) => part === undefined)) {
    scope.report({ code: 'emptyRuling', severity: 'warning', path });
  }
}

/** The rulings of an overlay or, without one, of the scenario. */
export function checkRulings(
  rulings: readonly Ruling[] | undefined,
  overlay: Overlay | undefined,
  scope: Scope,
  listPath: Path,
): CheckedRuling[] {
  return (rulings ?? []).map((source, index) => {
    const path = [...listPath, index];
    checkSubject(source, overlay, scope, path);
    if (overlay) checkPlaceholders(source.text, overlay, scope, [...path, 'text']);
    const at = [...path, 'enabled'];
    const expr = source.enabled === undefined ? undefined : checkExpression(source.enabled, ['boolean'], scope, at);
    return { source, overlay: overlay?.id, enabled: expr && { expr, path: at, min: 0, max: 1 } };
  });
}
