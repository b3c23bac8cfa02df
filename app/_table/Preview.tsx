'use client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { playerCountFrom } from '../_reference/player-count.ts';
import { Waiting } from '../_reference/Status.tsx';
import { Checkbox } from '../_ui/Checkbox.tsx';
import { Notice } from '../_ui/Notice.tsx';
import type { Origin } from './controls.ts';
import { PlaybackControls } from './PlaybackControls.tsx';
import { freshSeed } from './SeedField.tsx';
import { type Setup, SetupPanel } from './SetupPanel.tsx';
import styles from './Table.module.css';
import { TableView } from './TableView.tsx';
import type { Opening } from './table.ts';
import { usePlayback } from './use-playback.ts';
import { type TableState, useTable } from './use-table.ts';

interface PreviewProps {
  readonly scenario: Scenario;
  readonly origin?: Origin;
  readonly checking?: boolean;
  readonly person?: boolean;
  readonly initial?: Partial<Setup>;
  readonly onSetup?: (setup: Setup) => void;
}

function NoGame({ state }: { readonly state: TableState }): ReactNode {
  const t = useTranslations('table');
  const problemText = useProblemText();
  if (state.status === 'dealing') return <Waiting>{t('dealing')}</Waiting>;
  return state.status === 'refused' ? (
    <Notice tone="warning" title={t('end.setupTitle')}>
      {state.findings.map(problemText).join(' ')}
    </Notice>
  ) : (
    <Notice tone="error" title={t('end.failedTitle')}>
      {t('end.failed')}
    </Notice>
  );
}

/** Deals a scenario and lets bots play it. A changed scenario is dealt again from the same seed. */
export function Preview({
  scenario: given,
  origin = {},
  checking = false,
  person = false,
  initial,
  onSetup,
}: PreviewProps): ReactNode {
  const t = useTranslations('table');
  // An equal scenario in a new object must not end the game in progress.
  const json = useMemo(() => JSON.stringify(given), [given]);
  const scenario = useMemo((): Scenario => JSON.parse(json), [json]);
  const [asked, setAsked] = useState<Setup>(() => ({
    players: initial?.players ?? 0,
    seed: initial?.seed ?? freshSeed(),
    with: initial?.with ?? [],
    bot: initial?.bot ?? 'planner',
  }));
  const [changed, setChanged] = useState<Partial<Opening>>();

  const players = playerCountFrom(playerCountsOf(scenario), asked.players);
  const setup = useMemo(
    () => ({
      ...asked,
      players,
      with: asked.with.filter((expansion) => scenario.expansions?.[expansion] === 'optional'),
    }),
    [asked, players, scenario],
  );
  const sitting = useMemo(() => {
    const { players, seed, bot } = setup;
    const start = checking ? { position: {} } : {};
    const opening = { scenario, players, with: setup.with, options: {}, seed, moves: [], ...start, ...changed };
    const seats = Array.from({ length: opening.players }, (_, seat) => ({
      player: person && seat === 0 ? ('person' as const) : bot,
    }));
    return { opening, seats, manner: { designing: checking, showHidden: checking } };
  }, [scenario, setup, checking, person, changed]);
  const table = useTable(sitting);
  const { state, ask, send } = table;
  const playback = usePlayback(table);
  useEffect(() => onSetup?.(setup), [onSetup, setup]);

  const dealAgain = (change: Partial<Setup>): void => setAsked({ ...setup, ...change });
  return (
    <div className={styles.preview}>
      <PlaybackControls
        playback={playback}
        ended={state.status === 'open' && (state.stalled || state.view.outcome !== null)}
        onReplay={() => dealAgain({})}
        onNewDeal={() => dealAgain({ seed: freshSeed() })}
      >
        <Checkbox
          label={t('controls.showHidden')}
          checked={state.status === 'open' && state.manner.showHidden}
          onChange={(showHidden) => send('setManner', { showHidden })}
        />
      </PlaybackControls>
      {state.status === 'open' ? (
        <TableView table={{ ...state, origin, checking, ask, send, restart: setChanged }} narrate={!playback.playing} />
      ) : (
        <NoGame state={table.state} />
      )}
      <SetupPanel setup={setup} scenario={scenario} onChange={dealAgain} />
    </div>
  );
}
