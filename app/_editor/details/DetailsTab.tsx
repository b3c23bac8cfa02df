import type { ReactNode } from 'react';
import { ScenarioPanel } from './ScenarioPanel.tsx';

export function DetailsTab(): ReactNode {
  return <ScenarioPanel />;
}
