import { useLocale, useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import rehypeHighlight from 'rehype-highlight';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { withWrittenAnchors } from './anchors.ts';
import { withContents } from './contents.ts';
import { siteAddress } from './links.ts';
import styles from './Prose.module.css';
import type { GuideText } from './pages.ts';

function linkedHeading(Tag: 'h2' | 'h3'): (props: ComponentProps<'h2'>) => ReactNode {
  return ({ id, children }) => (
    <Tag id={id}>
      <a href={`#${id}`}>{children}</a>
    </Tag>
  );
}

function ScrollBox({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={styles.box} tabIndex={0}>
      {children}
    </div>
  );
}

const COMPONENTS: Components = {
  h2: linkedHeading('h2'),
  h3: linkedHeading('h3'),
  a: ({ href, children }) => (href ? <a href={href}>{children}</a> : children),
  pre: ({ children }) => (
    <ScrollBox>
      <pre>{children}</pre>
    </ScrollBox>
  ),
  table: ({ children }) => (
    <ScrollBox>
      <table>{children}</table>
    </ScrollBox>
  ),
};

/** A page of the docs folder. Keep this on the server, so that no reader loads the Markdown libraries. */
export function Prose({ markdown, language }: Omit<GuideText, 'title'>): ReactNode {
  const t = useTranslations('guide');
  const locale = useLocale();
  return (
    <article lang={language} className={styles.prose}>
      <Markdown
        skipHtml
        remarkPlugins={[remarkGfm]}
        rehypePlugins={[withWrittenAnchors, rehypeSlug, rehypeHighlight, [withContents, { label: t('contents') }]]}
        urlTransform={(link) => siteAddress(link, locale)}
        components={COMPONENTS}
      >
        {markdown}
      </Markdown>
    </article>
  );
}
