/** A page that holds nothing but boards, for the browser tests to bundle. */
import { NextIntlClientProvider } from 'next-intl';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { BoardView } from '../../../engine/game/view-types.ts';
import type { PlaceCounters } from '../../../engine/picture/badges.ts';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import terms from '../../../engine/picture/messages/en.json';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { Board } from '../Board.tsx';
import board from '../messages/en.json';

export interface BenchBoard {
  readonly scenario: Scenario;
  /** Laid over the layout's view, for what only a game can hold. */
  readonly view?: Partial<BoardView>;
  readonly placeCounters?: PlaceCounters;
  readonly targets?: string[];
  readonly strokes?: boolean;
}

const root = createRoot(document.body.appendChild(document.createElement('main')));
const reports: string[] = [];

function show(boards: readonly BenchBoard[]): void {
  const elements = boards.map(({ scenario, view, placeCounters, targets, strokes }) => (
    <Board
      key={scenario.id}
      label={scenario.id}
      scenario={scenario}
      view={{ ...layoutView(scenario, 0), ...view }}
      placeCounters={placeCounters}
      targets={targets}
      onPick={(place) => reports.push(place)}
      onStrokeStart={strokes ? () => reports.push('start') : undefined}
      onStrokeEnd={(canceled) => reports.push(canceled ? 'cancel' : 'end')}
    />
  ));
  flushSync(() =>
    root.render(
      <NextIntlClientProvider locale="en" timeZone="UTC" messages={{ terms, board }}>
        {elements}
      </NextIntlClientProvider>,
    ),
  );
}

Object.assign(window, { show, reports });
