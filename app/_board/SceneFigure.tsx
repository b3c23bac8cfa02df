import { type CSSProperties, type ReactNode, useId } from 'react';
import { type Box, viewBoxOf } from '../../engine/picture/plane.ts';
import type { Scene } from '../../engine/picture/scene.ts';
import { classNames } from '../_ui/class-names.ts';
import styles from './Board.module.css';
import { Drawn } from './Drawn.tsx';

interface SceneFigureProps {
  readonly scene: Scene;
  readonly box: Box;
  readonly label: string;
  readonly className?: string;
  /** Laid over the picture. */
  readonly children?: ReactNode;
}

export function SceneFigure({ scene, box, label, className, children }: SceneFigureProps): ReactNode {
  const prefix = `${useId()}-`;
  const shape = { '--aspect': (box.width / box.height).toFixed(4), '--units': Math.round(box.width) } as CSSProperties;
  return (
    <div className={classNames(styles.board, className)} style={shape}>
      <svg role="img" aria-label={label} viewBox={viewBoxOf(box)} className={styles.picture}>
        <defs>
          {scene.drawings.map((drawing) => (
            <Drawn key={drawing.key} shape={drawing} prefix={prefix} />
          ))}
        </defs>
        <Drawn shape={scene.picture} prefix={prefix} />
      </svg>
      {children}
    </div>
  );
}
