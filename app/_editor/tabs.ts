import {
  BookOpen,
  Braces,
  FlaskConical,
  Hexagon,
  Info,
  type LucideIcon,
  Package,
  Play,
  Scale,
  SlidersHorizontal,
  Table2,
} from 'lucide-react';
import type { Tab } from './workbench.ts';

export const TAB_ICONS: Record<Tab, LucideIcon> = {
  board: Hexagon,
  tables: Table2,
  rules: SlidersHorizontal,
  details: Info,
  balance: Scale,
  boxes: Package,
  json: Braces,
  preview: Play,
  lab: FlaskConical,
  page: BookOpen,
};
export const TABS = Object.keys(TAB_ICONS) as Tab[];
