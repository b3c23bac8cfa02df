'use client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { Waiting } from '../_ui/Status.tsx';
import { Session } from './Session.tsx';
import { savedGames } from './saved/saved-games.ts';
import { freshSeed } from './setup/SeedField.tsx';
import { newSitting, playsAlike, type Sitting, underRules } from './sitting.ts';

interface PreviewProps {
  readonly scenario: Scenario;
  /** Absent until the draft has been stored. */
  readonly draftId?: string;
  /** The game that this editor last showed. */
  readonly gameId?: string;
  readonly onGame: (gameId: string) => void;
  readonly editRule: (key: string) => void;
}

async function sittingFor({ scenario, draftId, gameId }: PreviewProps): Promise<Sitting> {
  const origin = draftId ? { draft: draftId } : {};
  const last = (await savedGames()).find(
    (game) => game.id === gameId || (draftId && game.origin.draft === draftId && !game.checking),
  );
  if (!last) return newSitting(scenario, origin, { seed: freshSeed() });
  return playsAlike(last.opening.scenario, scenario) ? { ...last, origin } : underRules({ ...last, origin }, scenario);
}

/** The draft's latest game, under the rules as they now stand. The first one is played by bots. */
export function Preview(props: PreviewProps): ReactNode {
  const t = useTranslations('table');
  const { scenario, onGame, editRule } = props;
  const [sitting, setSitting] = useState<Sitting>();
  const resume = useEffectEvent(() => sittingFor(props));
  // An equal scenario in a new object must not interrupt the game.
  const json = JSON.stringify(scenario);
  useEffect(() => {
    let wanted = true;
    void resume().then((found) => wanted && setSitting(found));
    return (): void => {
      wanted = false;
    };
  }, [json]);
  useEffect(() => sitting && onGame(sitting.id), [sitting, onGame]);
  if (!sitting) return <Waiting>{t('dealing')}</Waiting>;
  return <Session sitting={sitting} onSit={setSitting} editRule={editRule} />;
}
