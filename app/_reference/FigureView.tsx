import type { ReactNode } from 'react';
import type { Figure } from '../../engine/rulebook/document.ts';
import type { Hand } from '../../scenario-schema/format/basics.ts';
import { GOODS } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import {
  HarborIcon,
  KnightIcon,
  NumberToken,
  PieceIcon,
  ResourceIcon,
  TerrainSwatch,
  TokenIcon,
  TrackIcon,
} from '../_board/drawings.tsx';
import styles from './page/Document.module.css';

/** More cards than this are no quicker to count than to read. */
const MOST_CARDS_DRAWN = 8;
const NUMBER_SIZE = 34;

function HandFigure({ hand }: { readonly hand: Hand }): ReactNode {
  const cards = GOODS.flatMap((resource) =>
    Array.from({ length: hand[resource] ?? 0 }, (_, copy) => (
      <ResourceIcon key={`${resource}${copy}`} resource={resource} />
    )),
  );
  return cards.length <= MOST_CARDS_DRAWN && <span className={styles.hand}>{cards}</span>;
}

export function FigureView({ figure, scenario }: { readonly figure: Figure; readonly scenario: Scenario }): ReactNode {
  if ('terrain' in figure) return <TerrainSwatch terrain={figure.terrain} scenario={scenario} />;
  if ('number' in figure) return <NumberToken number={figure.number} size={NUMBER_SIZE} />;
  if ('harbor' in figure) return <HarborIcon harbor={figure.harbor} scenario={scenario} />;
  if ('piece' in figure) return <PieceIcon piece={figure.piece} seat={0} />;
  if ('knight' in figure) return <KnightIcon seat={0} strength={figure.knight} />;
  if ('track' in figure) return <TrackIcon track={figure.track} />;
  if ('hand' in figure) return <HandFigure hand={figure.hand} />;
  return <TokenIcon kind={figure.token} face={figure.face} scenario={scenario} />;
}
