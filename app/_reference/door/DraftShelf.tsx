import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isDamaged } from '../../_drafts/draft.ts';
import { glanceAt } from '../../_drafts/glance.ts';
import { useDrafts } from '../../_drafts/use-drafts.ts';
import { useText } from '../../_i18n/use-text.ts';
import { routesFor } from '../../_ui/routes.ts';
import { Shelf } from './Shelf.tsx';

const MOST_SHOWN = 12;

export default function DraftShelf(): ReactNode {
  const t = useTranslations('reference.door');
  const routes = routesFor(useLocale());
  const text = useText();
  const stored = useDrafts();
  if (!stored) return null;
  const drafts = stored.filter((draft) => !isDamaged(draft));
  const entries = drafts.slice(0, MOST_SHOWN).map((draft) => {
    const { title, summary } = glanceAt(draft.text);
    return { href: routes.draftRules(draft.id), title: text(title).trim() || t('untitled'), summary: text(summary) };
  });
  const link = (href: string, words: ReactNode): ReactNode => (
    <Link prefetch={false} href={href}>
      {words}
    </Link>
  );
  return (
    <Shelf title={t('drafts')} entries={entries}>
      {drafts.length === 0 && <p>{t.rich('noDrafts', { link: (words) => link(routes.newDraft, words) })}</p>}
      {drafts.length > MOST_SHOWN && <p>{link(routes.drafts, t('allDrafts', { count: drafts.length }))}</p>}
    </Shelf>
  );
}
