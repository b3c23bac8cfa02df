/** A scenario's examples, played by the engine and worded as scenes to step through. */
import type { Example, ExampleStep } from '../../scenario-schema/format/example.ts';
import type { Move } from '../../scenario-schema/format/move.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { canonicalPlace, parsePlace } from '../../scenario-schema/geometry/places.ts';
import { runExample } from '../examples/run-example.ts';
import type { BoardView, GameView, SeatView } from '../game/view-types.ts';
import { type Figures, figuresOf } from '../setup/figures.ts';
import { SetupError } from '../setup/setup-error.ts';
import { present } from './blocks.ts';
import { BookContext } from './context.ts';
import type { ExampleScene, LogLine, WordedExample } from './document.ts';
import { placesIn, wordLog } from './narration/log.ts';
import { wordMove } from './narration/move-phrases.ts';
import { settingsDifferingFrom } from './sections/settings-table.ts';
import type { Share } from './sharing.ts';
import type { Voice, Wording } from './wording.ts';

function placesNamed(move: Move | undefined): string[] {
  return Object.values(move ?? {}).flatMap((field) => (typeof field === 'string' && parsePlace(field)?.name) || []);
}

function refusal({ refused, seat, because }: ExampleStep, view: GameView, w: Wording): LogLine[] {
  if (!refused) return [];
  const mover = seat ?? view.decision?.seats[0] ?? view.turn;
  const sentence = w.t('example.refused', { seat: w.terms.seat(mover), move: wordMove(refused, w) });
  const rule = w.ruleKey(because ?? '');
  return [{ seat: mover, text: rule ? `${sentence} ${w.ruleText(rule)}`.trim() : sentence }];
}

/** Only the seats that have something at some moment. */
function standings(view: GameView, views: readonly GameView[], w: Wording): LogLine[] {
  const isBare = (own: SeatView): boolean => own.points + own.handSize + own.tokens.length === 0;
  return view.seats.flatMap(({ points, handSize, hand = {}, tokens }, seat) => {
    if (views.every(({ seats }) => isBare(seats[seat]))) return [];
    const kinds = tokens.map(({ kind }) => kind);
    const kept = [...new Set(kinds)].map((kind) => w.tokens(kind, kinds.filter((other) => other === kind).length));
    const values = {
      points,
      cards: handSize > 0,
      hand: w.terms.hand(hand),
      keeps: kept.length > 0,
      kept: w.list(kept),
    };
    return { seat, text: w.t('example.standing', { seat: w.terms.seat(seat), ...values }) };
  });
}

/** The places where the position puts something other than pieces. */
function placesSet({ position = {} }: Example): string[] {
  const { hexes, tokens = {}, harbors, placeCounters, robber, pirate } = position;
  const stocked = Object.keys(tokens).filter((place) => tokens[place].length > 0);
  const named = Object.keys({ ...hexes, ...harbors, ...placeCounters });
  return [...stocked, ...named, ...(robber ? [robber] : []), ...(pirate ? [pirate] : [])].map(canonicalPlace);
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
  ].join(t('example.tableJoint'));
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

function playAndWord(example: Example, book: BookContext, share: Share): Omit<WordedExample, 'title'> {
  const { t, w, figures } = book;
  const { frames, failure } = runExample(figures.scenario, example);
  const views = frames.map(({ view }) => view);
  const scenes = frames.flatMap(({ view, log }, index): ExampleScene[] => {
    const step: ExampleStep = example.steps[index - 1] ?? {};
    const lines = [...refusal(step, view, w), ...wordLog(log, w)];
    const note = index === 0 ? t('example.start') : w.text(step.note);
    if (note === '' && lines.length === 0) return [];
    const highlights = [...new Set([...placesNamed(step.refused), ...log.flatMap(placesIn)])];
    const board = sharedBoard(view.board, share);
    return [
      {
        note,
        lines,
        board,
        placeCounters: share(view.placeCounters),
        highlights,
        standings: share(standings(view, views, w)),
      },
    ];
  });
  return {
    table: tableOf(example, book),
    scenes,
    focus: [
      ...new Set([
        ...placesSet(example),
        ...scenes.flatMap(({ board, highlights }) => [...Object.keys(board.pieces), ...highlights]),
      ]),
    ],
    ...(failure && { failure: t('example.failed', { step: failure.step }) }),
  };
}

export function wordExample(scenario: Scenario, example: Example, voice: Voice, share: Share): WordedExample {
  const title = voice.terms.text(example.title);
  try {
    const figures = figuresOf(scenario, { players: example.players, with: example.with, options: example.options });
    return { title, ...playAndWord(example, new BookContext(figures, voice), share) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { title, table: '', scenes: [], focus: [], failure: voice.translate('example.failed', { step: 0 }) };
  }
}
