'use client';
import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import styles from './Field.module.css';
import { Icon } from './Icon.tsx';
import { Labeled, type Labeling } from './Labeled.tsx';

interface NumberFieldProps extends Labeling {
  readonly value: number | undefined;
  /** Hears only of whole numbers within the range. */
  readonly onChange: (value: number) => void;
  /** With this, the field may be left empty. */
  readonly onClear?: () => void;
  readonly min?: number;
  readonly max?: number;
  /** How far the buttons and the arrow keys go. They stop at its multiples. */
  readonly step?: number;
  readonly placeholder?: string;
  readonly disabled?: boolean;
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, onChange, onClear, min, max, step: stride = 1, placeholder, disabled, ...labeling } = props;
  const t = useTranslations('ui.number');
  // What is being typed may not be a number yet.
  const [typed, setTyped] = useState<string>();
  const clamp = (number: number): number => Math.min(max ?? Infinity, Math.max(min ?? -Infinity, number));
  const fits = (text: string): boolean => /^-?\d{1,15}$/.test(text) && clamp(Number(text)) === Number(text);

  function type(text: string): void {
    const trimmed = text.trim();
    setTyped(trimmed);
    if (fits(trimmed)) onChange(Number(trimmed));
    else if (trimmed === '') onClear?.();
  }

  function step(by: number): void {
    setTyped(undefined);
    const strides = (value ?? (Number(placeholder) || 0)) / stride;
    onChange(clamp(((by > 0 ? Math.floor(strides) : Math.ceil(strides)) + by) * stride));
  }

  function stepByKey(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }

  function rangeHint(): string {
    if (min === undefined) return max === undefined ? t('whole') : t('atMost', { max });
    return max === undefined ? t('atLeast', { min }) : t('between', { min, max });
  }

  const stepper = (by: number, limit: number | undefined): ReactNode => (
    <button
      type="button"
      tabIndex={-1}
      disabled={disabled || (value !== undefined && value === limit)}
      onClick={() => step(by)}
    >
      <Icon of={by < 0 ? Minus : Plus} />
      <span className="visually-hidden">{t(by < 0 ? 'less' : 'more', { label: labeling.label })}</span>
    </button>
  );

  return (
    <Labeled {...labeling} error={typed && typed !== '-' && !fits(typed) ? rangeHint() : labeling.error}>
      {(control) => (
        <div className={styles.stepper}>
          {stepper(-1, min)}
          <input
            {...control}
            role="spinbutton"
            // A phone's number pad has no minus sign.
            inputMode={min !== undefined && min >= 0 ? 'numeric' : 'text'}
            autoComplete="off"
            aria-valuenow={value}
            aria-valuemin={min}
            aria-valuemax={max}
            value={typed ?? value ?? ''}
            placeholder={placeholder}
            disabled={disabled}
            onChange={(event) => type(event.target.value)}
            onKeyDown={stepByKey}
            onBlur={() => setTyped(undefined)}
          />
          {stepper(1, max)}
        </div>
      )}
    </Labeled>
  );
}
