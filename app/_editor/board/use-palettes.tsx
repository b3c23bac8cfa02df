import { Ban, Eraser, Eye, EyeOff, Flag, FlagOff, Hash, Shuffle, Tag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { looksOf } from '../../../engine/picture/looks.ts';
import { HARBORS, NUMBERS, type Piece } from '../../../scenario-schema/format/names.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import {
  FaceDownSwatch,
  HarborIcon,
  NumberToken,
  PieceIcon,
  PirateIcon,
  RegionSwatch,
  RobberIcon,
  TerrainSwatch,
  TokenIcon,
} from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { useEditing } from '../editing.ts';
import { START_TAG, tagsOf } from '../edits/areas.ts';
import type { Brush, Tool } from '../edits/brushes.ts';

export interface Swatch {
  readonly brush: Brush;
  readonly label: string;
  readonly picture: ReactNode;
  /** The picture says it all. */
  readonly hideLabel?: boolean;
}

export type Palettes = Readonly<Record<Tool, readonly Swatch[]>>;

const PIECES: readonly Piece[] = ['settlement', 'city', 'road', 'ship'];

/** The brushes that each tool offers for this scenario, the usual one first. They carry on the options of its last brush. */
export function usePalettes(last: Partial<Record<Tool, Brush>>): Palettes {
  const t = useTranslations('editor.board.brushes');
  const names = useTranslations('terms');
  const { scenario, layout } = useEditing();
  const terms = useTerms(scenario);
  return useMemo(() => {
    const kinds = looksOf(scenario).tokens;
    const { on = 'corner', face } = last.token?.tool === 'token' ? last.token : {};
    const faceOf = (kind: string): string | undefined =>
      kind === last.token?.value && face && kinds.get(kind)?.faces?.[face] ? face : undefined;
    const seat = last.piece?.tool === 'piece' ? Math.min(last.piece.seat, Math.max(...layout.players) - 1) : 0;
    // A new tag is in no file until it has been painted.
    const { value: newTag, off } = last.tag?.tool === 'tag' ? last.tag : {};
    const tags = [...new Set([...tagsOf(scenario), newTag ?? START_TAG])].filter((tag) => tag !== START_TAG);
    const swatch = (brush: Brush, label: string, picture: ReactNode): Swatch => ({ brush, label, picture });
    return {
      select: [swatch({ tool: 'select' }, '', null)],
      tag:
        tags.length > 0
          ? tags.map((value) => swatch({ tool: 'tag', value, off }, terms.region(value), <Icon of={Tag} />))
          : [swatch({ tool: 'tag' }, '', null)],
      start: [
        swatch({ tool: 'start', value: true }, t('mayStart'), <Icon of={Flag} />),
        swatch({ tool: 'start', value: false }, t('mayNotStart'), <Icon of={FlagOff} />),
      ],
      piece: [
        ...PIECES.filter((piece) => piece !== 'ship' || scenario.expansions?.seafarers === 'required').map((value) =>
          swatch({ tool: 'piece', value, seat }, terms.piece(value), <PieceIcon piece={value} seat={seat} />),
        ),
        swatch({ tool: 'piece', seat }, t('remove'), <Icon of={Eraser} />),
      ],
      terrain: [
        ...[...new Set(terrainsOf(scenario.overlays).map(({ id }) => id))].map((value) =>
          swatch(
            { tool: 'terrain', value },
            terms.terrain(value),
            <TerrainSwatch terrain={value} scenario={scenario} />,
          ),
        ),
        swatch({ tool: 'terrain' }, t('dealt'), <Icon of={Shuffle} />),
      ],
      number: [
        ...NUMBERS.map((value) => ({
          ...swatch({ tool: 'number', value }, String(value), <NumberToken number={value} />),
          hideLabel: true,
        })),
        swatch({ tool: 'number' }, t('dealt'), <Icon of={Shuffle} />),
      ],
      region: [
        ...Object.entries(layout.regions ?? {}).map(([value, { faceDown }]) =>
          swatch(
            { tool: 'region', value },
            terms.region(value),
            <RegionSwatch region={value} scenario={scenario} faceDown={faceDown} />,
          ),
        ),
        swatch({ tool: 'region' }, t('noRegion'), <Icon of={Ban} />),
      ],
      faceDown: [
        swatch({ tool: 'faceDown', value: 'hexDown' }, t('faceDown'), <FaceDownSwatch />),
        swatch({ tool: 'faceDown', value: 'hexUp' }, t('faceUp'), <Icon of={Eye} />),
        swatch({ tool: 'faceDown', value: 'numberDown' }, t('numberDown'), <Icon of={EyeOff} />),
        swatch({ tool: 'faceDown', value: 'numberUp' }, t('numberUp'), <Icon of={Hash} />),
      ],
      harbor: [
        ...(['random', ...HARBORS] as const).map((value) =>
          swatch({ tool: 'harbor', value }, terms.harbor(value), <HarborIcon harbor={value} />),
        ),
        swatch({ tool: 'harbor' }, t('remove'), <Icon of={Eraser} />),
      ],
      token: [
        ...[...kinds.keys()].map((value) =>
          swatch(
            { tool: 'token', value, on, face: faceOf(value) },
            terms.token(value),
            <TokenIcon kind={value} face={faceOf(value)} faceUp scenario={scenario} />,
          ),
        ),
        swatch({ tool: 'token', on }, t('remove'), <Icon of={Eraser} />),
      ],
      figure: [
        swatch({ tool: 'figure', value: 'robber' }, names('robber'), <RobberIcon />),
        swatch({ tool: 'figure', value: 'pirate' }, names('pirate'), <PirateIcon />),
      ],
      erase: [swatch({ tool: 'erase' }, '', null)],
    };
  }, [scenario, layout, last, t, names, terms]);
}
