import type { ReactNode } from 'react';
import type { ShownBoard } from '../../engine/picture/layout-view.ts';
import { type SceneOptions, sceneOf } from '../../engine/picture/scene.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { SceneFigure } from './SceneFigure.tsx';

export interface BoardPictureProps extends Omit<SceneOptions, 'room' | 'frameless'> {
  readonly view: ShownBoard;
  readonly scenario: Scenario;
  /** Its accessible name. */
  readonly label: string;
  readonly className?: string;
}

/** A board with nothing to pick. In a server component it costs the page no script. */
export function BoardPicture({ view, scenario, label, className, ...options }: BoardPictureProps): ReactNode {
  const scene = sceneOf(view, scenario, options);
  return <SceneFigure scene={scene} box={scene.box} label={label} className={className} />;
}
