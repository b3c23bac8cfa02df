import type { ReactNode } from 'react';
import { Entrance } from './Entrance.tsx';

export default function RootPage(): ReactNode {
  return <Entrance page="" />;
}
