import type { ReactNode } from 'react';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { WordingField } from '../fields/WordingField.tsx';
import styles from './Builder.module.css';
import { Faults } from './Faults.tsx';
import { useValueAt } from './use-file.ts';

interface TextFieldProps {
  readonly path: Path;
  readonly label: string;
  readonly help?: string;
  readonly multiline?: boolean;
  /** The file must have the key, even with no words. */
  readonly required?: boolean;
  /** In place of writing the text, where more must change with it. */
  readonly onChange?: (text: Text | undefined) => void;
}

/** The words for people at a path of the file. */
export function TextField({ path, required, onChange, ...field }: TextFieldProps): ReactNode {
  const [text, setText] = useValueAt<Text>(path);
  const write = (changed: Text | undefined): void => setText(changed ?? (required ? '' : undefined));
  return (
    <div className={styles.wide} data-path={pointerOf(path)}>
      <WordingField {...field} value={text} onChange={onChange ?? write} />
      <Faults path={path} deep />
    </div>
  );
}
