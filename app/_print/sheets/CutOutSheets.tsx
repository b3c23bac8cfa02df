import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { iconArt } from '../../../engine/picture/art/icons.ts';
import { deepen, isLight } from '../../../engine/picture/art/palette.ts';
import { looksOf } from '../../../engine/picture/looks.ts';
import { viewBoxOf } from '../../../engine/picture/plane.ts';
import type { Shape } from '../../../engine/picture/shape.ts';
import { CUT_HEX_BOX, hexBack, hexFront, MILLIMETERS_PER_UNIT } from '../../../engine/print/cut-out-art.ts';
import { type CutOuts, REAL_SIZES, type TokenSide } from '../../../engine/print/cut-outs.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { elementOf } from '../../_board/Drawn.tsx';
import { drawing } from '../../_board/drawing.tsx';
import { type Frame, Sheet } from '../paper/Sheet.tsx';
import { shortened, widthOf } from '../paper/shortened.ts';
import styles from './CutOuts.module.css';
import { Ruler } from './Ruler.tsx';
import { SheetHeading } from './SheetHeading.tsx';

/** Of one design: two pages of tokens, and four of hexes. For more, the sheet says to print it again. */
const MOST_TOKENS = 112;
const MOST_HEXES = 16;
/** In widths of a Latin letter. */
const TOKEN_TEXT = { large: 26, withIcon: 52, alone: 100 };
const HEX_TEXT = 18;

function copies(count: number, most: number, draw: (key: number) => ReactNode): ReactNode[] {
  return Array.from({ length: Math.min(count, most) }, (_, key) => draw(key));
}

/** A text that no token can hold goes on a card, and the token bears its number there. */
function notesOf(sides: readonly TokenSide[]): TokenSide[] {
  // Where all tokens of a kind say the same, the icon matters more than the words.
  const areAlike = sides.filter(({ side }) => side !== 'back').length === 1;
  return sides.filter(
    ({ text, value }) => widthOf(text) > TOKEN_TEXT[areAlike || value !== undefined ? 'withIcon' : 'alone'],
  );
}

interface TokenProps {
  readonly side: TokenSide;
  /** What it says in place of its text. */
  readonly reference?: string;
}

function Token({ side: { side, text: own, color, icon, value }, reference }: TokenProps): ReactNode {
  const text = reference ?? own;
  const width = widthOf(text);
  const iconSize = width > TOKEN_TEXT.withIcon ? '3mm' : side === 'back' ? '11mm' : '7mm';
  const ink = isLight(color) ? deepen(color) : color;
  return (
    <div
      className={styles.token}
      style={{ '--size': `${REAL_SIZES.token}mm`, '--color': ink } as CSSProperties}
      data-cut="token"
    >
      <div data-side={side}>
        {value === undefined ? drawing(iconArt(icon, ink, 24), 12, { size: iconSize }) : <b>{value}</b>}
        <span data-long={width > TOKEN_TEXT.large}>{text}</span>
      </div>
    </div>
  );
}

function Tokens({ title, sides }: CutOuts['tokens'][number]): ReactNode {
  const t = useTranslations('print.cutOuts');
  const notes = notesOf(sides);
  const referenceOf = (side: TokenSide): string | undefined =>
    notes.includes(side)
      ? t('reference', { title: shortened(title, TOKEN_TEXT.large), number: notes.indexOf(side) + 1 })
      : undefined;
  return (
    <>
      <div className={styles.pieces}>
        {sides.map((side) =>
          copies(side.count, MOST_TOKENS, (key) => <Token key={key} side={side} reference={referenceOf(side)} />),
        )}
      </div>
      {notes.length > 0 && (
        <div className={styles.notes}>
          <b>{t('notes', { title })}</b>
          <ol>
            {notes.map(({ text }, at) => (
              <li key={at}>{text}</li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}

function Hex({ shape, label }: { readonly shape: Shape; readonly label: string }): ReactNode {
  const [width, height] = [CUT_HEX_BOX.width, CUT_HEX_BOX.height].map((units) => `${units * MILLIMETERS_PER_UNIT}mm`);
  return (
    <svg role="img" aria-label={label} viewBox={viewBoxOf(CUT_HEX_BOX)} width={width} height={height}>
      {elementOf(shape, '')}
    </svg>
  );
}

interface CutOutSheetsProps {
  readonly frame: Frame;
  readonly scenario: Scenario;
  readonly cutOuts: CutOuts;
}

export function CutOutSheets({ frame, scenario, cutOuts: { tokens, hexes } }: CutOutSheetsProps): ReactNode {
  const t = useTranslations('print.cutOuts');
  const { terrains } = looksOf(scenario);
  const caption = (side: TokenSide['side'], text: string, count: number, most: number): string =>
    [t('side', { side, text, count }), count > most ? t('more', { shown: most }) : []].flat().join(' ');
  return (
    <>
      {tokens.length > 0 && (
        <Sheet {...frame} label={t('tokens')}>
          <SheetHeading title={t('tokens')}>{t('tokenSize', { size: REAL_SIZES.token })}</SheetHeading>
          <Ruler />
          {tokens.map(({ title, sides }, at) => (
            <div key={at} className={styles.group}>
              <h3>{title}</h3>
              <p>{sides.map(({ side, text, count }) => caption(side, text, count, MOST_TOKENS)).join(' · ')}</p>
              <Tokens title={title} sides={sides} />
            </div>
          ))}
        </Sheet>
      )}
      {hexes.length > 0 && (
        <Sheet {...frame} label={t('hexes')}>
          <SheetHeading title={t('hexes')}>{t('hexSize', { size: REAL_SIZES.hex })}</SheetHeading>
          <Ruler />
          {hexes.map(({ terrain, title, count, backs }) => (
            <div key={terrain} className={styles.group}>
              <p>
                <b>{caption('front', title, count, MOST_HEXES)}</b>
                {backs > 0 && ` · ${caption('back', title, backs, MOST_HEXES)}. ${t('backs')}`}
              </p>
              <div className={styles.pieces}>
                {copies(count, MOST_HEXES, (key) => (
                  <Hex
                    key={key}
                    shape={hexFront(terrain, terrains.get(terrain), shortened(title, HEX_TEXT))}
                    label={title}
                  />
                ))}
                {copies(backs, MOST_HEXES, (key) => (
                  <Hex key={key} shape={hexBack()} label={caption('back', title, 1, 1)} />
                ))}
              </div>
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
