import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useWhen } from '../../_i18n/use-when.ts';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { routesFor } from '../../_ui/routes.ts';
import { peopleAt } from '../seating.ts';
import styles from './SavedGames.module.css';
import { deleteGame, type SavedGame, savedGames, saveGame } from './saved-games.ts';

const SHOWN_AT_FIRST = 4;

function Row({ game }: { readonly game: SavedGame }): ReactNode {
  const t = useTranslations('table.saved');
  const locale = useLocale();
  const terms = useTerms();
  const when = useWhen();
  const [deleted, setDeleted] = useState(false);
  const { id, opening, seats, checking, progress, updatedAt } = game;
  const title = terms.text(opening.scenario.title);
  const people = peopleAt(seats).map((seat) => seats[seat].name ?? terms.seat(seat));
  const details = [
    checking ? t('position') : people.join(', ') || t('botsOnly'),
    !checking && progress && t(progress.over ? 'over' : 'turn', { turn: progress.turn }),
    when(updatedAt),
  ];
  const toggle = (): Promise<void> => (deleted ? saveGame(game) : deleteGame(id)).then(() => setDeleted(!deleted));
  return (
    <li>
      <div>
        {deleted ? (
          <s>{title}</s>
        ) : (
          <Link prefetch={false} href={routesFor(locale).game(id)}>
            {title}
          </Link>
        )}
        <p>{details.filter(Boolean).join(' · ')}</p>
      </div>
      <Button size="small" variant="quiet" icon={deleted ? undefined : Trash2} iconOnly={!deleted} onClick={toggle}>
        {deleted ? t('restore') : t('delete', { title })}
      </Button>
    </li>
  );
}

/** The games in this browser in which a move has been made. */
export function SavedGames(): ReactNode {
  const t = useTranslations('table.saved');
  const [games, setGames] = useState<readonly SavedGame[]>([]);
  const [all, setAll] = useState(false);
  useEffect(() => {
    void savedGames().then((found) => setGames(found.filter(({ opening }) => opening.moves.length > 0)));
  }, []);
  if (games.length === 0) return null;
  return (
    <Panel title={t('title')} className={styles.saved}>
      <ul>
        {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
      {!all && games.length > SHOWN_AT_FIRST && (
        <Button size="small" onClick={() => setAll(true)}>
          {t('all', { count: games.length })}
        </Button>
      )}
    </Panel>
  );
}
