import { CircleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { classNames } from './class-names.ts';
import styles from './Field.module.css';
import { Icon } from './Icon.tsx';

export interface Labeling {
  readonly label: string;
  readonly help?: ReactNode;
  readonly error?: string;
  readonly hideLabel?: boolean;
  readonly className?: string;
}

interface ControlProps {
  readonly id: string;
  readonly className: string;
  readonly 'aria-describedby'?: string;
  readonly 'aria-invalid'?: boolean;
}

interface LabeledProps extends Labeling {
  readonly children: (control: ControlProps) => ReactNode;
}

/** The label, help and error round a form control, tied to it for screen readers. */
export function Labeled({ label, help, error, hideLabel, className, children }: LabeledProps): ReactNode {
  const id = useId();
  const notes = [help && `${id}help`, error && `${id}error`].filter(Boolean).join(' ');
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-describedby': notes || undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {error && (
        <p id={`${id}error`} role="alert" className={styles.error}>
          <Icon of={CircleAlert} /> {error}
        </p>
      )}
      {help && (
        <p id={`${id}help`} className={styles.help}>
          {help}
        </p>
      )}
    </div>
  );
}
