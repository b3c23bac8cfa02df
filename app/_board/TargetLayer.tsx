import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useId, useRef } from 'react';
import { outlineOf } from '../../engine/picture/outline.ts';
import { viewBoxOf } from '../../engine/picture/plane.ts';
import { classNames } from '../_ui/class-names.ts';
import styles from './Board.module.css';
import { type Picking, usePointing } from './use-pointing.ts';
import { useRovingFocus } from './use-roving-focus.ts';

interface TargetMarkProps {
  readonly place: string;
  readonly name: string;
  readonly empty: boolean;
  readonly current: boolean;
  readonly selected: boolean | undefined;
}

const TargetMark = memo(({ place, name, empty, current, selected }: TargetMarkProps): ReactNode => {
  const { kind, d, transform } = outlineOf(place);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      role="button"
      aria-label={name}
      aria-pressed={selected}
      tabIndex={current ? 0 : -1}
      data-place={place}
      transform={transform}
      className={classNames(styles.target, styles[kind], empty && styles.empty)}
    >
      <path d={d} className={styles.halo} />
      <path d={d} className={styles.ring} />
    </g>
  );
});

interface TargetLayerProps extends Picking {
  readonly quiet: boolean;
  readonly selected?: readonly string[];
  readonly nameOf: (place: string) => string;
}

/** A picture of its own over the board, so that hovering does not repaint the terrain. */
export function TargetLayer({ quiet, selected, nameOf, ...picking }: TargetLayerProps): ReactNode {
  const t = useTranslations('board');
  const layer = useRef<SVGSVGElement>(null);
  const helpId = useId();
  const pointing = usePointing(picking);
  const { current, handlers } = useRovingFocus(picking, layer);
  const chosen = selected && new Set(selected);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element.
    <svg
      ref={layer}
      role="group"
      aria-label={t('targets')}
      aria-describedby={helpId}
      viewBox={viewBoxOf(picking.box)}
      className={classNames(
        styles.targets,
        quiet && styles.quiet,
        picking.unmarked && styles.lit,
        picking.stroke && styles.paintable,
      )}
      data-strokes={picking.stroke && ''}
      {...pointing}
      {...handlers}
    >
      <desc id={helpId}>{t('keys')}</desc>
      {picking.targets.map(({ place, empty }) => (
        <TargetMark
          key={place}
          place={place}
          name={nameOf(place)}
          empty={empty}
          current={place === current?.place}
          selected={chosen?.has(place)}
        />
      ))}
    </svg>
  );
}
