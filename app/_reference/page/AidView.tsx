import { memo, type ReactNode } from 'react';
import type { PlayerAid } from '../../../engine/rulebook/page/aid.ts';
import styles from './Aid.module.css';
import { Blocks } from './DocumentView.tsx';
import { useReading } from './reading.ts';

export const AID_ANCHOR = 'player-aid';

interface AidViewProps {
  readonly aid: PlayerAid;
  readonly scenarioTitle: string;
  readonly level: number;
}

export const AidView = memo(({ aid, scenarioTitle, level }: AidViewProps): ReactNode => {
  const { words } = useReading();
  const [Title, Heading] = [`h${level}`, `h${level + 1}`] as 'h2'[];
  return (
    <section id={AID_ANCHOR} className={styles.aid} data-while="aid">
      <header>
        <Title>{aid.title}</Title>
        <p>
          <b>{scenarioTitle}</b> {aid.table}
        </p>
      </header>
      <div className={styles.parts}>
        {aid.sections.map(({ anchor, title, blocks }) => (
          <section key={anchor} data-part={anchor}>
            <Heading>{title}</Heading>
            <Blocks blocks={blocks} />
          </section>
        ))}
      </div>
      <p className={styles.colophon}>{words.colophon}</p>
    </section>
  );
});
