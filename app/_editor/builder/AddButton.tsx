import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';

export function AddButton(props: ComponentProps<typeof Button>): ReactNode {
  return <Button variant="quiet" size="small" icon={Plus} {...props} />;
}
