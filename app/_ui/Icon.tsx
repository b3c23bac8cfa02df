import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface IconProps {
  readonly of: LucideIcon;
  /** Without a label the icon is decoration. */
  readonly label?: string;
}

export function Icon({ of: Drawing, label }: IconProps): ReactNode {
  const naming = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <Drawing size="1.15em" style={{ flex: 'none', verticalAlign: '-0.2em' }} {...naming} />;
}
