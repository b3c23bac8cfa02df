/** Draws the parts of a rule book. */
import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import type { Block, Cell, Passage, Section, WordedExample } from '../../engine/rulebook/document.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { BoardPicture } from '../_board/BoardPicture.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Document.module.css';
import { Enlargeable } from './Enlargeable.tsx';
import { ExampleView } from './ExampleView.tsx';
import { FigureView } from './FigureView.tsx';

interface Surroundings {
  readonly scenario: Scenario;
  readonly examples: readonly WordedExample[];
}

/** A word that could make a table wider than a phone. Shorter ones are never broken. */
const LONG_WORD = /\S{12}/;

type BlockOf<K extends Block['kind']> = Extract<Block, { kind: K }>;

export function PassageView({ passage: { lead, text, changes = [] } }: { readonly passage: Passage }): ReactNode {
  return (
    <>
      {lead && <strong className={styles.lead}>{lead}</strong>} {text}
      {changes.map(({ label, rules }) => (
        <span key={label} className={styles.change}>
          {' '}
          {label}
          {rules.map(({ anchor, title }) => (
            <Fragment key={anchor}>
              {' '}
              <a href={`#${anchor}`} className={styles.reference}>
                {title}
              </a>
            </Fragment>
          ))}
        </span>
      ))}
    </>
  );
}

function CellView({ cell, scenario }: { readonly cell: Cell; readonly scenario: Scenario }): ReactNode {
  const words = <span className={LONG_WORD.test(cell.text) ? styles.breakable : undefined}>{cell.text}</span>;
  if (!cell.figure) return words;
  return (
    <span className={'hand' in cell.figure ? styles.cards : styles.figured}>
      <FigureView figure={cell.figure} scenario={scenario} />
      {words}
    </span>
  );
}

function TableView({ block, scenario }: { readonly block: BlockOf<'table'>; readonly scenario: Scenario }): ReactNode {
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
              <CellView cell={first} scenario={scenario} />
            </th>
            {rest.map((cell, column) => (
              <td key={column}>
                <CellView cell={cell} scenario={scenario} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TallyView({ block, scenario }: { readonly block: BlockOf<'tally'>; readonly scenario: Scenario }): ReactNode {
  const t = useTranslations('reference');
  return (
    <div className={styles.tally}>
      <p>{block.title}</p>
      <ul>
        {block.items.map(({ count, text, figure }, index) => (
          <li key={index}>
            <b>{t('count', { count })}</b> {figure && <FigureView figure={figure} scenario={scenario} />}
            <span className={figure && 'number' in figure ? 'visually-hidden' : undefined}>{text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function BlockView({ block, scenario, examples }: Surroundings & { readonly block: Block }): ReactNode {
  switch (block.kind) {
    case 'paragraph':
      return (
        <p>
          <PassageView passage={block} />
        </p>
      );
    case 'notice':
      return <Notice title={block.title}>{block.text}</Notice>;
    case 'list': {
      const List = block.ordered ? 'ol' : 'ul';
      return (
        <List className={block.ordered ? styles.steps : styles.bullets}>
          {block.items.map((passage, index) => (
            <li key={index}>
              <PassageView passage={passage} />
            </li>
          ))}
        </List>
      );
    }
    case 'table':
      return <TableView block={block} scenario={scenario} />;
    case 'tally':
      return <TallyView block={block} scenario={scenario} />;
    case 'board':
      return (
        <Enlargeable>
          <BoardPicture view={block.view} scenario={scenario} label={block.label} showLabels />
        </Enlargeable>
      );
    case 'example':
      return <ExampleView example={examples[block.index]} scenario={scenario} />;
  }
}

interface SectionViewProps extends Surroundings {
  readonly section: Section;
  /** Of the heading in the page, and of the section in the book. */
  readonly level: number;
  readonly depth: number;
}

export function SectionView({ section, level, depth, ...surroundings }: SectionViewProps): ReactNode {
  const t = useTranslations('reference');
  const Heading = `h${level}` as 'h2';
  return (
    <section id={section.anchor} className={styles.section} data-depth={depth}>
      <div className={styles.heading}>
        <Heading>
          <a href={`#${section.anchor}`}>{section.title}</a>
        </Heading>
        {depth === 0 && (
          <a href="#contents" className={styles.up}>
            {t('contents')}
          </a>
        )}
      </div>
      {section.blocks.map((block, index) => (
        <BlockView key={index} block={block} {...surroundings} />
      ))}
      {section.sections.map((inner) => (
        <SectionView key={inner.anchor} section={inner} level={level + 1} depth={depth + 1} {...surroundings} />
      ))}
    </section>
  );
}
