import { type ReactNode, useState } from 'react';
import { Field } from '../../_ui/Field.tsx';

interface SeedFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly seed: string;
  /** Hears of a seed once it has been typed out. */
  readonly onChange: (seed: string) => void;
}

export function freshSeed(): string {
  return `${Math.floor(Math.random() * 1_000_000)}`;
}

export function SeedField({ seed, onChange, ...labeling }: SeedFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function take(): void {
    const next = typed?.trim();
    if (next && next !== seed) onChange(next);
    setTyped(undefined);
  }
  return (
    <Field
      {...labeling}
      value={typed ?? seed}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      onChange={setTyped}
      onBlur={take}
      onKeyDown={(event) => event.key === 'Enter' && take()}
    />
  );
}
