import type { ReactNode } from 'react';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { Field } from '../../_ui/Field.tsx';
import type { Labeling } from '../../_ui/Labeled.tsx';

interface ExpressionFieldProps extends Labeling {
  readonly path: Path;
  readonly value: string;
  readonly onChange: (source: string) => void;
}

export function ExpressionField({ path: _, ...field }: ExpressionFieldProps): ReactNode {
  return <Field {...field} spellCheck={false} autoCapitalize="off" />;
}
