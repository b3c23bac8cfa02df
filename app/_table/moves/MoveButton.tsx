import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Move } from '../../../scenario-schema/format/move.ts';
import type { Good, Track } from '../../../scenario-schema/format/names.ts';
import {
  Die,
  PieceIcon,
  PirateIcon,
  ResourceIcon,
  RobberIcon,
  SeatMark,
  TokenIcon,
  TrackIcon,
} from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import type { Option } from './aiming.ts';
import { PriceTag } from './Goods.tsx';
import { useHandling } from './handling.ts';
import styles from './Moves.module.css';
import { candidateOf, priceOf } from './situation.ts';

function MovePicture({ move }: { readonly move: Move }): ReactNode {
  const { situation, table } = useHandling();
  const { type, choice, token } = candidateOf(move, situation.menu) ?? {};
  const question = situation.view.decision?.question;
  if (move.type === 'roll') return <Icon of={Dices} />;
  if (move.type === 'build') return <PieceIcon piece={move.piece} seat={situation.menu.seat} />;
  if (move.type === 'moveRobber') return <RobberIcon />;
  if (move.type === 'movePirate') return <PirateIcon />;
  if (move.type === 'steal') return <SeatMark seat={move.from} />;
  if (move.type === 'monopolize' || move.type === 'exchange') return <ResourceIcon resource={move.resource} />;
  if (token) return <TokenIcon {...token} scenario={table.scenario} />;
  if (question === 'redDie' || question === 'yellowDie')
    return <Die value={Number(choice)} red={question === 'redDie'} />;
  if (type === 'seat') return <SeatMark seat={Number(choice)} />;
  if (type === 'track') return <TrackIcon track={choice as Track} />;
  return type === 'resource' && <ResourceIcon resource={choice as Good} />;
}

interface MoveButtonProps {
  readonly option: Option;
  readonly primary?: boolean;
  readonly onPlayed?: () => void;
}

/** One that cannot be made stays within reach, and says why when it is pressed. */
export function MoveButton({ option, primary, onPlayed }: MoveButtonProps): ReactNode {
  const { situation, words, press } = useHandling();
  const { move, legal } = option;
  return (
    <Button
      variant={primary && legal ? 'primary' : 'secondary'}
      className={styles.move}
      aria-disabled={legal ? undefined : true}
      onClick={async () => (await press(option)) && onPlayed?.()}
    >
      <MovePicture move={move} />
      {words.label(move)}
      <PriceTag price={priceOf(move, situation)} />
    </Button>
  );
}
