import {
  ArrowLeftRight,
  BookOpen,
  BookText,
  Braces,
  CalendarDays,
  Compass,
  Dices,
  FileCode,
  Files,
  Flame,
  FlaskConical,
  Hexagon,
  Layers,
  type LucideIcon,
  Package,
  Printer,
  Puzzle,
  Scale,
  ScrollText,
  Search,
  Share2,
  Table,
  Tag,
  TriangleAlert,
  Wrench,
} from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../_ui/Icon.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Guide.module.css';
import { GUIDE_PARTS, type GuidePageId, type GuidePart, guideText } from './pages.ts';

const ICONS: Readonly<Record<GuidePageId, LucideIcon>> = {
  editor: Compass,
  'designer-mode': Wrench,
  details: Tag,
  board: Hexagon,
  tables: Table,
  balance: Scale,
  problems: TriangleAlert,
  boxes: Package,
  drafts: Files,
  tutorial: Flame,
  'rules-tab': ScrollText,
  'rule-builder': Puzzle,
  overlays: Layers,
  language: BookOpen,
  format: FileCode,
  'json-tab': Braces,
  'rules-pages': BookText,
  printing: Printer,
  search: Search,
  lab: FlaskConical,
  table: Dices,
  sharing: Share2,
  events: CalendarDays,
  pioneers: ArrowLeftRight,
};

function Card({ page }: { readonly page: GuidePageId }): ReactNode {
  const t = useTranslations('guide');
  const locale = useLocale();
  const { title, language } = guideText(page, locale);
  return (
    <li>
      <span className={styles.emblem}>
        <Icon of={ICONS[page]} />
      </span>
      <div>
        <h3 lang={language}>
          <Link href={routesFor(locale).guidePage(page)} prefetch={false}>
            {title}
          </Link>
        </h3>
        <p>{t(`pages.${page}.summary`)}</p>
      </div>
    </li>
  );
}

export function GuideIndex(): ReactNode {
  const t = useTranslations('guide');
  return (
    <Page title={t('title')} lead={t('lead')}>
      {Object.entries(GUIDE_PARTS).map(([part, pages]) => (
        <section key={part} id={part} className={styles.part}>
          <h2>{t(`parts.${part as GuidePart}`)}</h2>
          <ul className={styles.cards}>
            {pages.map((page) => (
              <Card key={page} page={page} />
            ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}
