import { ArrowLeftRight, Landmark, Layers, Navigation, Sparkles, SquarePlus, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Price } from '../../../engine/game/menu.ts';
import { PieceIcon } from '../../_board/drawings.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { type Option, type Tool, toolOf, toolsOf } from './aiming.ts';
import type { Buttons } from './buttons.ts';
import { PriceTag } from './Goods.tsx';
import { useHandling } from './handling.ts';
import styles from './Moves.module.css';
import { priceOf } from './situation.ts';

export type DialogName = 'trade' | 'cards' | 'improvements';

interface TileProps {
  readonly picture: ReactNode;
  readonly label: string;
  readonly price?: Price;
  readonly ready: boolean;
  readonly pressed?: boolean;
  /** It opens a dialog, which is of use even when nothing in it can be done. */
  readonly opens?: boolean;
  readonly onClick: () => void;
}

function Tile({ picture, label, price, ready, pressed, opens, onClick }: TileProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.tile}
      data-ready={ready ? '' : undefined}
      aria-disabled={ready || opens ? undefined : true}
      aria-pressed={pressed}
      aria-haspopup={opens ? 'dialog' : undefined}
      onClick={onClick}
    >
      <span>
        {picture} {label}
      </span>
      <PriceTag price={price} />
    </button>
  );
}

function ToolTile({ tool }: { readonly tool: Tool }): ReactNode {
  const t = useTranslations('moves');
  const { situation, intent, table, takeTool } = useHandling();
  const look =
    tool === 'moveShip' || tool === 'knights'
      ? { picture: <Icon of={tool === 'knights' ? Swords : Navigation} />, label: t(`tool.${tool}`) }
      : {
          picture: <PieceIcon piece={tool} seat={situation.menu.seat} size="1.35em" />,
          label: table.w.terms.piece(tool),
          price: situation.menu.prices[tool],
        };
  const ready = situation.legal.some((move) => toolOf(move) === tool);
  return <Tile {...look} ready={ready} pressed={intent.tool === tool} onClick={() => takeTool(tool)} />;
}

interface ToolsProps {
  readonly buttons: Buttons;
  readonly onOpen: (dialog: DialogName) => void;
}

/** All that can be done in a turn, always in the same order. */
export function Tools({ buttons, onOpen }: ToolsProps): ReactNode {
  const t = useTranslations('moves');
  const { situation, words, press } = useHandling();
  const { view, menu, legal } = situation;
  const anyLegal = (options: readonly Option[]): boolean => options.some((option) => option.legal);
  const opener = (name: DialogName, picture: ReactNode, ready: boolean): ReactNode => (
    <Tile
      picture={picture}
      label={t(`tool.${name}`, { count: view.seats[menu.seat].cardCount })}
      ready={ready}
      opens
      onClick={() => onOpen(name)}
    />
  );
  const trading = legal.length > 0 && (view.decision?.kind === 'main' || view.decision?.kind === 'pairedPlayers');
  return (
    <fieldset aria-label={t('tools')} className={styles.tools}>
      {opener('trade', <Icon of={ArrowLeftRight} />, trading)}
      {buttons.cards.length > 0 && opener('cards', <Icon of={Layers} />, anyLegal(buttons.cards))}
      {toolsOf(situation).map((tool) => (
        <ToolTile key={tool} tool={tool} />
      ))}
      {buttons.improvements.length > 0 &&
        opener('improvements', <Icon of={Landmark} />, anyLegal(buttons.improvements))}
      {buttons.purchases.map((option) => (
        <Tile
          key={JSON.stringify(option.move)}
          picture={<Icon of={option.move.type === 'act' ? Sparkles : SquarePlus} />}
          label={words.label(option.move)}
          price={priceOf(option.move, situation)}
          ready={option.legal}
          onClick={() => press(option)}
        />
      ))}
    </fieldset>
  );
}
