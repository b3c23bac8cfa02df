// The styles of a prerendered picture must not wait for its code.
import '../../_board/Board.module.css';
import { lazy, type ReactNode, useState, useSyncExternalStore } from 'react';
import type { PictureProps } from './DrawnPicture.tsx';
import { useReading } from './reading.ts';

/** The words stand without their pictures, should the code for those not arrive. */
const DrawnPicture = lazy(() => import('./DrawnPicture.tsx').catch(() => ({ default: (): ReactNode => null })));

const AS_SERVED = { __html: '' };
const never = (): (() => void) => () => undefined;

function Once(props: PictureProps): ReactNode {
  const hydrating = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  const [served] = useState(hydrating && typeof window !== 'undefined');
  const Frame = 'view' in props.of ? 'div' : 'span';
  // While hydrating this sets nothing, and keeps React off what the server drew.
  if (served) return <Frame data-picture dangerouslySetInnerHTML={AS_SERVED} suppressHydrationWarning />;
  return (
    <Frame data-picture>
      <DrawnPicture {...props} />
    </Frame>
  );
}

/** A figure or a board. One that came drawn with the page is left as it is, so the art is loaded only for a new one. */
export function Picture({ of }: Pick<PictureProps, 'of'>): ReactNode {
  const { scenario } = useReading();
  return <Once key={JSON.stringify([of, scenario.settings?.tradeRates])} of={of} scenario={scenario} />;
}
