import { Armchair, Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { SeatMark } from '../_board/SeatMark.tsx';
import { Button } from '../_ui/Button.tsx';
import type { TableHandle } from './controls.ts';
import styles from './Dock.module.css';
import { Ending } from './Ending.tsx';
import { peopleAt } from './seating.ts';
import type { Playback } from './use-playback.ts';

interface DockProps {
  readonly table: TableHandle;
  readonly playback: Playback;
  /** The viewer's hand and moves. */
  readonly children: ReactNode;
}

/** Stands in for a hand while the device goes from one person to the next. */
function Cover({ table, seat }: { readonly table: TableHandle; readonly seat: number }): ReactNode {
  const t = useTranslations('table.cover');
  const titleId = useId();
  const cover = useRef<HTMLElement>(null);
  // Not the button: a key that is still down would press it.
  useEffect(() => cover.current?.focus({ preventScroll: true }), []);
  const { view, w, send } = table;
  const name = w.terms.seat(seat);
  const kind = view.decision?.kind;
  const reason = kind === 'discard' || kind === 'trade' ? kind : seat === view.turn ? 'turn' : 'decide';
  return (
    <section ref={cover} tabIndex={-1} aria-labelledby={titleId} className={styles.cover}>
      <h2 id={titleId}>
        <SeatMark seat={seat} size={26} />
        {t('title', { name })}
      </h2>
      <p>{t(reason, { name })}</p>
      {/* The second half of a double tap on the last move must not lift the cover. */}
      <Button icon={Eye} onClick={({ detail }) => detail < 2 && send('takeDevice', seat)}>
        {t('take', { name })}
      </Button>
    </section>
  );
}

function Past({ table, playback }: Omit<DockProps, 'children'>): ReactNode {
  const t = useTranslations('table.past');
  const { at, length, seats, send } = table;

  async function playOn(): Promise<void> {
    await send('playOn');
    playback.setPlaying(true);
  }

  async function toEnd(): Promise<void> {
    await send('seek', length);
    playback.setPlaying(peopleAt(seats).length > 0);
  }

  return (
    <div className={styles.offer}>
      <p>{t('later', { count: length - at })}</p>
      <Button size="small" variant="primary" onClick={toEnd}>
        {t('toEnd')}
      </Button>
      <Button size="small" onClick={playOn}>
        {t('playOn')}
      </Button>
    </div>
  );
}

function Watching({ table, playback }: Omit<DockProps, 'children'>): ReactNode {
  const t = useTranslations('table.watching');
  const { seats, send } = table;

  async function takeSeat(): Promise<void> {
    await send('reseat', seats.with(0, { ...seats[0], player: 'person' }));
    playback.setPlaying(true);
  }

  return (
    <div className={styles.offer}>
      <p>{t('bots')}</p>
      <Button size="small" icon={Armchair} onClick={takeSeat}>
        {t('takeSeat', { name: table.w.terms.seat(0) })}
      </Button>
    </div>
  );
}

/** What the person who holds the device can do now. On a phone it stays at the foot of the screen. */
export function Dock({ table, playback, children }: DockProps): ReactNode {
  const { handOver, at, length, seats, manner, view, stalled, w, facts, editRule } = table;
  const ended = stalled || view.outcome !== null;
  const watching = peopleAt(seats).length === 0 && !manner.designing && !ended;
  return (
    <div className={styles.dock} data-pinned={!manner.designing}>
      <div aria-live="polite" className={styles.ending}>
        {ended && <Ending view={view} w={w} ruleKeys={facts.ruleKeys} editRule={editRule} />}
      </div>
      {at < length && <Past table={table} playback={playback} />}
      {at === length && watching && <Watching table={table} playback={playback} />}
      {handOver === null ? children : <Cover key={handOver} table={table} seat={handOver} />}
    </div>
  );
}
