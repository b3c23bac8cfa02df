import type { LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classNames } from './class-names.ts';
import { Icon } from './Icon.tsx';

interface ButtonLook {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly size?: 'normal' | 'small';
  readonly icon?: LucideIcon;
  /** The label stays for screen readers, and as a tooltip. */
  readonly iconOnly?: boolean;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** Turns the props that say how a button looks into those of its element. */
function dressed<Props extends ButtonLook>(props: Props): Omit<Props, keyof ButtonLook> {
  const { variant = 'secondary', size, icon, iconOnly, className, children, ...rest } = props;
  return {
    title: iconOnly && typeof children === 'string' ? children : undefined,
    className: classNames(
      styles.button,
      styles[variant],
      size === 'small' && styles.small,
      iconOnly && styles.iconOnly,
      className,
    ),
    children: (
      <>
        {icon && <Icon of={icon} />}
        {iconOnly ? <span className="visually-hidden">{children}</span> : children}
      </>
    ),
    ...rest,
  };
}

export function Button(props: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type="button" {...dressed(props)} />;
}

export function ButtonLink(props: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} {...dressed(props)} />;
}
