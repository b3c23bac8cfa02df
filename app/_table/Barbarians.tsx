import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameView } from '../../engine/game/view-types.ts';
import { BarbarianIcon } from '../_board/drawings.tsx';
import styles from './Barbarians.module.css';

/** How near the barbarians are, and how an attack would go now. */
export function Barbarians({ view }: { readonly view: GameView }): ReactNode {
  const t = useTranslations('table.barbarians');
  if (!view.knightly) return null;
  const { position, steps, strength } = view.knightly.barbarians;
  const defense = view.seats.reduce((sum, seat) => sum + (seat.knightly?.defense ?? 0), 0);
  return (
    <section aria-label={t('title')} className={styles.barbarians}>
      <div className={styles.track} aria-hidden>
        {Array.from({ length: steps + 1 }, (_, step) => (
          <span key={step}>{step === position && <BarbarianIcon size={30} />}</span>
        ))}
      </div>
      <p>
        {t('distance', { steps: steps - position })}{' '}
        <strong data-holds={defense >= strength}>
          {t('odds', { strength, defense, holds: `${defense >= strength}` })}
        </strong>
      </p>
      <strong aria-hidden className={styles.brief} data-holds={defense >= strength}>
        {t('brief', { strength, defense })}
      </strong>
    </section>
  );
}
