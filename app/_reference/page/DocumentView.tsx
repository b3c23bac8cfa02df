/** Draws the parts of a rule book. */
import { useTranslations } from 'next-intl';
import { Fragment, memo, type ReactNode } from 'react';
import type { Block, Cell, Section } from '../../../engine/rulebook/document.ts';
import { flagsOfCells, flagsOfSection } from '../../../engine/rulebook/page/flags.ts';
import { Enlargeable } from '../Enlargeable.tsx';
import { ExampleView } from '../ExampleView.tsx';
import styles from './Document.module.css';
import { Flags } from './Flags.tsx';
import { CopyLink, PassageView } from './PassageView.tsx';
import { Picture } from './Picture.tsx';
import { useReading } from './reading.ts';

/** A word that could make a table wider than a phone. Shorter ones are never broken. */
const LONG_WORD = /\S{12}/;

type BlockOf<K extends Block['kind']> = Extract<Block, { kind: K }>;

function CellView({ cell: { text, lang, figure } }: { readonly cell: Cell }): ReactNode {
  const words = (
    <span lang={lang} className={LONG_WORD.test(text) ? styles.breakable : undefined}>
      {text}
    </span>
  );
  if (!figure) return words;
  return (
    <span className={'hand' in figure ? styles.cards : styles.figured}>
      <Picture of={figure} />
      {words}
    </span>
  );
}

function TableView({ block }: { readonly block: BlockOf<'table'> }): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {block.head.map((label, column) => (
            <th key={column} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {block.rows.map(([first, ...rest], row) => (
          <tr key={row}>
            <th scope="row">
              <CellView cell={first} />
            </th>
            {rest.map((cell, column) => (
              <td key={column}>
                <CellView cell={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TallyView({ block }: { readonly block: BlockOf<'tally'> }): ReactNode {
  const t = useTranslations('reference');
  return (
    <div className={styles.tally}>
      <p>{block.title}</p>
      <ul>
        {block.items.map(({ count, text, figure, lang }, index) => (
          <li key={index}>
            <b>{t('count', { count })}</b> {figure && <Picture of={figure} />}
            <span lang={lang} className={figure && 'number' in figure ? 'visually-hidden' : undefined}>
              {text}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function ListView({ block: { ordered, items, folded } }: { readonly block: BlockOf<'list'> }): ReactNode {
  const List = ordered ? 'ol' : 'ul';
  const list = (
    <List className={ordered ? styles.steps : styles.bullets}>
      {items.map((passage, index) => (
        <PassageView key={passage.anchor ?? index} as="li" passage={passage} />
      ))}
    </List>
  );
  if (folded === undefined) return list;
  return (
    // A link into it, or the reader, may have opened it before the script arrived.
    <details className={styles.folded} suppressHydrationWarning>
      <summary>{folded}</summary>
      {list}
    </details>
  );
}

function BlockView({ block }: { readonly block: Block }): ReactNode {
  const { scenario, examples } = useReading();
  switch (block.kind) {
    case 'paragraph':
      return <PassageView passage={block} />;
    case 'notice':
      return <PassageView passage={{ ...block, lead: block.title }} className={styles.notice} />;
    case 'list':
      return <ListView block={block} />;
    case 'table':
      return <TableView block={block} />;
    case 'tally':
      return <TallyView block={block} />;
    case 'board':
      return (
        <div className={styles.board}>
          <Enlargeable>
            <Picture of={block} />
          </Enlargeable>
        </div>
      );
    case 'example':
      return (
        <div className={styles.example}>
          <ExampleView key={block.index} example={examples[block.index]} scenario={scenario} />
        </div>
      );
  }
}

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }): ReactNode {
  return blocks.map((block, index) => {
    const flags = flagsOfCells(block);
    return (
      <Fragment key={index}>
        <BlockView block={block} />
        {flags.length > 0 && (
          <p>
            <Flags flags={flags} />
          </p>
        )}
      </Fragment>
    );
  });
}

interface SectionViewProps {
  readonly section: Section;
  /** Of the heading in the page, and of the section in the book. */
  readonly level: number;
  readonly depth: number;
  readonly children?: ReactNode;
}

export const SectionView = memo(({ section, level, depth, children }: SectionViewProps): ReactNode => {
  const Heading = `h${Math.min(level, 6)}` as 'h2';
  return (
    <section id={section.anchor} className={styles.section} data-depth={depth}>
      <div className={styles.heading}>
        <Heading lang={section.lang}>{section.title}</Heading>
        <Flags flags={flagsOfSection(section)} />
        <CopyLink anchor={section.anchor} />
      </div>
      <Blocks blocks={section.blocks} />
      {children}
      {section.sections.map((inner) => (
        <SectionView key={inner.anchor} section={inner} level={level + 1} depth={depth + 1} />
      ))}
    </section>
  );
});
