import type { ReactNode } from 'react';
import { Entrance } from '../Entrance.tsx';

export default function Open(): ReactNode {
  return <Entrance page="open/" />;
}
