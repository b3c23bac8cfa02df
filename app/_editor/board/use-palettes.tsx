import { Ban, Eraser, Eye, Shuffle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HARBORS, NUMBERS } from '../../../scenario-schema/format/names.ts';
import { terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import {
  FaceDownSwatch,
  HarborIcon,
  NumberToken,
  PirateIcon,
  RegionSwatch,
  RobberIcon,
  TerrainSwatch,
  TokenIcon,
} from '../../_board/drawings.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { useEditing } from '../editing.ts';
import type { Brush, Tool } from '../edits/brushes.ts';

export interface Swatch {
  readonly brush: Brush;
  readonly label: string;
  readonly picture: ReactNode;
  /** The picture says it all. */
  readonly hideLabel?: boolean;
}

export type Palettes = Readonly<Record<Tool, readonly Swatch[]>>;

/** The brushes that each tool offers for this scenario, the usual one first. */
export function usePalettes(current: Brush): Palettes {
  const t = useTranslations('editor.board.brushes');
  const names = useTranslations('terms');
  const { scenario, layout } = useEditing();
  const terms = useTerms(scenario);
  const kinds = new Set((scenario.overlays ?? []).flatMap((overlay) => Object.keys(overlay.tokens ?? {})));
  const on = current.tool === 'token' ? current.on : 'corner';
  const swatch = (brush: Brush, label: string, picture: ReactNode): Swatch => ({ brush, label, picture });
  return {
    terrain: [
      ...[...new Set(terrainsOf(scenario.overlays).map(({ id }) => id))].map((value) =>
        swatch({ tool: 'terrain', value }, terms.terrain(value), <TerrainSwatch terrain={value} scenario={scenario} />),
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
      swatch({ tool: 'faceDown', value: true }, t('faceDown'), <FaceDownSwatch />),
      swatch({ tool: 'faceDown', value: false }, t('faceUp'), <Icon of={Eye} />),
    ],
    harbor: [
      ...(['random', ...HARBORS] as const).map((value) =>
        swatch({ tool: 'harbor', value }, terms.harbor(value), <HarborIcon harbor={value} />),
      ),
      swatch({ tool: 'harbor' }, t('remove'), <Icon of={Eraser} />),
    ],
    token: [
      ...[...kinds].map((value) =>
        swatch({ tool: 'token', value, on }, terms.token(value), <TokenIcon kind={value} faceUp scenario={scenario} />),
      ),
      swatch({ tool: 'token', on }, t('remove'), <Icon of={Eraser} />),
    ],
    figure: [
      swatch({ tool: 'figure', value: 'robber' }, names('robber'), <RobberIcon />),
      swatch({ tool: 'figure', value: 'pirate' }, names('pirate'), <PirateIcon />),
    ],
    erase: [swatch({ tool: 'erase' }, t('erase'), <Icon of={Eraser} />)],
  };
}
