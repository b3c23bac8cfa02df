import { useLocale, useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { Badge } from '../_ui/Badge.tsx';
import type { Result } from './find/finder.ts';
import type { Stretch } from './find/snippet.ts';
import { linkTo } from './links.ts';
import styles from './ResultLink.module.css';

interface ResultLinkProps {
  readonly id: string;
  readonly result: Result;
  readonly active: boolean;
  readonly onFollow: () => void;
}

function Marked({ stretches }: { readonly stretches: readonly Stretch[] }): ReactNode {
  return stretches.map(({ text, marked }, at) => <Fragment key={at}>{marked ? <mark>{text}</mark> : text}</Fragment>);
}

/** A plain link, so that the browser opens the page at the rule, as it does for a link that was shared. */
export function ResultLink({ id, result, active, onFollow }: ResultLinkProps): ReactNode {
  const t = useTranslations('search');
  const href = linkTo(result, useLocale(), new URL(window.location.href));
  const { title, text, section, source, anchor, flags = [], replaced, lang } = result;
  const page = source.kind === 'draft' ? t('draft', { title: source.title }) : source.title;
  const origin = anchor === '' ? [t(`kinds.${source.kind}`)] : [page, section];
  return (
    <a
      id={id}
      href={href}
      role="option"
      aria-selected={active}
      tabIndex={-1}
      className={styles.result}
      onClick={onFollow}
    >
      <span className={styles.head}>
        <strong lang={lang}>
          <Marked stretches={title} />
        </strong>
        {flags.map((flag) => (
          <Badge key={flag}>{flag}</Badge>
        ))}
        <span className={styles.origin}>{origin.filter(Boolean).join(' › ')}</span>
      </span>
      {replaced && <span className={styles.replaced}>{replaced}</span>}
      <span lang={lang} className={styles.text}>
        <Marked stretches={text} />
      </span>
    </a>
  );
}
