/** A scenario's examples, played by the engine and worded as scenes to step through. */
import type { Example, ExampleStep } from '../../scenario-schema/format/example.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { type ExampleFrame, playExample } from '../examples/run-example.ts';
import type { BoardView } from '../game/view-types.ts';
import { compileFigures } from '../setup/compile.ts';
import { type Figures, figuresOf } from '../setup/figures.ts';
import { SetupError } from '../setup/setup-error.ts';
import { present } from './blocks.ts';
import { BookContext } from './context.ts';
import type { ExampleScene, LogLine, WordedExample } from './document.ts';
import { focusOf, marksOf } from './example-marks.ts';
import { type ExampleKind, standingsOf } from './example-standings.ts';
import { wordLog } from './narration/log.ts';
import { wordMove } from './narration/move-phrases.ts';
import { settingsDifferingFrom } from './sections/settings-table.ts';
import type { Share } from './sharing.ts';
import type { Voice, Wording } from './wording.ts';

/** What was tried, and why it is refused: in a rule's own words, or as a standard reason. */
function refusalLines({ refused }: ExampleStep, { refusal }: ExampleFrame, w: Wording): LogLine[] {
  if (!refused || !refusal) return [];
  const { seat, reason, rule = '' } = refusal;
  const sentence = w.t('example.refused', { seat: w.terms.seat(seat), move: wordMove(refused, w) });
  const why = reason === 'rule' ? w.ruleText(rule) : w.t(`reasons.${reason}`);
  return [{ seat, text: `${sentence} ${why}`.trim(), refused: true }];
}

/** The number of players, and whatever the example sets otherwise than the scenario. */
function tableOf(example: Example, book: BookContext): string {
  const { t, w, figures } = book;
  const usual: Figures = figuresOf(figures.scenario, { players: figures.players, with: example.with });
  const options = (figures.scenario.overlays ?? []).flatMap((overlay) =>
    Object.entries(overlay.options ?? {}).map(([name, { title }]) => {
      const key = `${overlay.id}.${name}`;
      const differs = JSON.stringify(figures.options[key]) !== JSON.stringify(usual.options[key]);
      return differs && [w.titleOr(title, name), w.optionValue(overlay, name) ?? ''];
    }),
  );
  const changes = [...settingsDifferingFrom(usual.settings, book), ...present(options)];
  return [
    w.terms.players([figures.players]),
    ...(example.with ?? []).map((expansion) => w.terms.expansion(expansion)),
    ...changes.map(([name, count]) => t('counted', { name, count })),
  ].join(t('example.joint'));
}

function sharedBoard(board: BoardView, share: Share): BoardView {
  const { hexes, harbors, tokens, pieces } = board;
  return share({
    ...board,
    hexes: share(hexes),
    harbors: share(harbors),
    tokens: share(tokens),
    pieces: share(pieces),
  });
}

function playAndWord(
  example: Example,
  book: BookContext,
  share: Share,
  kind: ExampleKind,
): Omit<WordedExample, 'title'> {
  const { t, w, figures } = book;
  const { frames, failure } = playExample(example, () => compileFigures(figures));
  const views = frames.map(({ view }) => view);
  const standings = standingsOf(example, kind, views, w);
  const told = frames.flatMap((frame, index): ExampleScene[] => {
    const step: ExampleStep = example.steps[index - 1] ?? {};
    const lines = [...refusalLines(step, frame, w), ...wordLog(frame.log, w)];
    const note = w.text(step.note);
    if (index > 0 && note === '' && lines.length === 0) return [];
    const { board, placeCounters } = frame.view;
    return [
      {
        note,
        ...book.foreign(step.note),
        lines,
        board: sharedBoard(board, share),
        placeCounters: share(placeCounters),
        ...marksOf(step, frame),
        standings: share(standings[index]),
      },
    ];
  });
  // A first step that only comments on the position is the position's own scene.
  const [first] = example.steps;
  const scenes = told.length > 1 && !first.move && !first.refused && w.text(first.note) !== '' ? told.slice(1) : told;
  return {
    ...book.foreign(example.title),
    table: kind === 'own' ? tableOf(example, book) : '',
    scenes,
    focus: focusOf(example, scenes),
    ...(failure && { failure: t('example.failed', { step: failure.step }) }),
  };
}

export function wordExample(
  scenario: Scenario,
  example: Example,
  voice: Voice,
  share: Share,
  kind: ExampleKind = 'own',
): WordedExample {
  const title = voice.terms.text(example.title);
  try {
    const figures = figuresOf(scenario, { players: example.players, with: example.with, options: example.options });
    return { title, ...playAndWord(example, new BookContext(figures, voice), share, kind) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { title, table: '', scenes: [], focus: [], failure: voice.translate('example.failed', { step: 0 }) };
  }
}
