import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { ButtonLink } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { routesFor } from '../../_ui/routes.ts';
import type { Origin } from '../../_ui/source.ts';
import { isPlayed, savedGames } from './saved-games.ts';

/** For one who pressed Play, but may have meant to come back to a game. */
export function EarlierGame({ origin: { draft, scenario, link } }: { readonly origin: Origin }): ReactNode {
  const t = useTranslations('table.saved');
  const routes = routesFor(useLocale());
  const [id, setId] = useState<string>();
  useEffect(() => {
    void savedGames().then((games) => {
      const last = games.find(
        (game) =>
          game.origin.draft === draft &&
          game.origin.scenario === scenario &&
          game.origin.link === link &&
          !game.checking &&
          isPlayed(game),
      );
      setId(last?.progress?.over ? undefined : last?.id);
    });
  }, [draft, scenario, link]);
  if (!id) return null;
  const back = (
    <ButtonLink size="small" href={routes.game(id)}>
      {t('goOn')}
    </ButtonLink>
  );
  return <Notice title={t('unfinished')} actions={back} />;
}
