/** The board's art at the size of a word, for palettes, tables and logs. */
import type { ReactNode } from 'react';
import { iconArt } from '../../engine/picture/art/icons.ts';
import { merchantArt, metropolisArt } from '../../engine/picture/art/knightly.ts';
import { dieArt, pieceArt, pirateArt, robberArt } from '../../engine/picture/art/pieces.ts';
import { barbarianArt, eventDieArt } from '../../engine/picture/art/tracks.ts';
import { faceDownArt, regionArt, regionEmblem } from '../../engine/picture/art/undealt.ts';
import { statedRates } from '../../engine/picture/harbors.ts';
import { looksOf } from '../../engine/picture/looks.ts';
import { MINIATURES } from '../../engine/picture/miniatures.ts';
import { group, moved } from '../../engine/picture/shape.ts';
import type { Icon } from '../../scenario-schema/format/basics.ts';
import type { AnyPiece, EventFace, Good, Harbor, Track } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { drawing, type Sizing } from './drawing.tsx';

export { SeatMark } from './SeatMark.tsx';

type Props<Own> = Sizing & Readonly<Own>;

export function TerrainSwatch(props: Props<{ terrain: string; scenario?: Scenario }>): ReactNode {
  return drawing(...MINIATURES.terrain(props.terrain, props.scenario), props);
}

export function RegionSwatch(props: Props<{ region: string; scenario: Scenario; faceDown?: boolean }>): ReactNode {
  const index = looksOf(props.scenario).regions.get(props.region)?.index;
  const back = props.faceDown ? faceDownArt() : regionArt(index);
  return drawing(group([back, moved(regionEmblem(index), 0, 0, 1.8)]), 101, props);
}

export function FaceDownSwatch(props: Sizing): ReactNode {
  return drawing(faceDownArt(), 101, props);
}

export function ResourceIcon(props: Props<{ resource: Good }>): ReactNode {
  return drawing(...MINIATURES.good(props.resource), props);
}

export function NumberToken(props: Props<{ number: number }>): ReactNode {
  return drawing(...MINIATURES.number(props.number), props);
}

export function HarborIcon(props: Props<{ harbor: Harbor | 'random'; scenario?: Scenario }>): ReactNode {
  return drawing(...MINIATURES.harbor(props.harbor, statedRates(props.scenario)), props);
}

export function TokenIcon(
  props: Props<{ kind: string; face?: string; faceUp?: boolean; scenario: Scenario }>,
): ReactNode {
  return drawing(...MINIATURES.token(props.scenario, props.kind, props.face, props.faceUp), props);
}

export function NamedIcon(props: Props<{ icon: Icon | undefined }>): ReactNode {
  return drawing(iconArt(props.icon, 'currentColor', 24), 12, props);
}

export function PieceIcon(props: Props<{ piece: AnyPiece; seat: number }>): ReactNode {
  return drawing(...MINIATURES.piece(props.piece, props.seat), props);
}

export function RobberIcon(props: Sizing): ReactNode {
  return drawing(moved(robberArt(), 0, 3), 46, props);
}

export function PirateIcon(props: Sizing): ReactNode {
  return drawing(moved(pirateArt(), 0, 6), 47, props);
}

export function Die(props: Props<{ value: number; red?: boolean }>): ReactNode {
  return drawing(dieArt(props.value, props.red ?? false), 22, props);
}

export function KnightIcon(props: Props<{ seat: number; strength: number; active?: boolean }>): ReactNode {
  return drawing(...MINIATURES.knight(props.seat, props.strength, props.active), props);
}

export function MetropolisIcon(props: Props<{ track: Track; seat: number }>): ReactNode {
  return drawing(moved(group([metropolisArt(props.track), pieceArt('city', props.seat)]), 0, 16), 48, props);
}

export function MerchantIcon(props: Props<{ seat?: number }>): ReactNode {
  return drawing(merchantArt(props.seat), 37, props);
}

export function BarbarianIcon(props: Sizing): ReactNode {
  return drawing(moved(barbarianArt(), -2, 4), 48, props);
}

export function TrackIcon(props: Props<{ track: Track }>): ReactNode {
  return drawing(...MINIATURES.track(props.track), props);
}

export function EventDie(props: Props<{ face: EventFace }>): ReactNode {
  return drawing(eventDieArt(props.face), 22, props);
}
