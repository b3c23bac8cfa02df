import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';

interface RemoveButtonProps {
  readonly onClick: () => void;
  /** Says what goes. */
  readonly children: ReactNode;
}

export function RemoveButton(props: RemoveButtonProps): ReactNode {
  return <Button variant="quiet" size="small" icon={X} iconOnly {...props} />;
}
