'use client';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useImperativeHandle, useRef } from 'react';
import type { Box } from '../../engine/picture/plane.ts';
import { Button } from '../_ui/Button.tsx';
import { classNames } from '../_ui/class-names.ts';
import { Board, type BoardProps } from './Board.tsx';
import { type Camera, PIXELS_PER_UNIT, useCamera } from './use-camera.ts';
import { placeOfElement } from './use-pointing.ts';
import styles from './ZoomBoard.module.css';

interface Steering {
  readonly camera?: Ref<Camera>;
  /** Every drag moves the view, and the pointer picks nothing. */
  readonly panning?: boolean;
}

interface ViewportProps extends Steering {
  readonly box: Box;
  readonly children: ReactNode;
}

function Viewport({ box, camera: handle, panning = false, children }: ViewportProps): ReactNode {
  const t = useTranslations('board');
  const pane = useRef<HTMLDivElement>(null);
  const camera = useCamera(pane, box, panning);
  useImperativeHandle(handle, () => camera);
  const [left, top, width] = [box.x, box.y, box.width].map((length) => length * PIXELS_PER_UNIT);
  return (
    <div className={styles.viewport}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only follows the focus of the targets inside. */}
      <div
        ref={pane}
        data-viewport
        className={classNames(styles.pane, panning && styles.panning)}
        onFocus={({ target }) => {
          const place = placeOfElement(target);
          if (place && target.matches(':focus-visible')) camera.reveal(place);
        }}
      >
        <div className={styles.plane}>
          <div style={{ position: 'absolute', left, top, width }}>{children}</div>
        </div>
      </div>
      <div className={styles.buttons}>
        <Button size="small" icon={Maximize} iconOnly onClick={camera.fit}>
          {t('fit')}
        </Button>
        <Button size="small" icon={ZoomOut} iconOnly onClick={camera.zoomOut}>
          {t('zoomOut')}
        </Button>
        <Button size="small" icon={ZoomIn} iconOnly onClick={camera.zoomIn}>
          {t('zoomIn')}
        </Button>
      </div>
    </div>
  );
}

/** A board that fills its parent, which must have a height, and can be panned and zoomed there. */
export function ZoomBoard({ camera, panning, ...board }: Omit<BoardProps, 'mount'> & Steering): ReactNode {
  return (
    <Board
      {...board}
      mount={(figure, box) => (
        <Viewport box={box} camera={camera} panning={panning}>
          {figure}
        </Viewport>
      )}
    />
  );
}
