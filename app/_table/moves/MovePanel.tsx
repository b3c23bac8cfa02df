import { BookOpen, CircleHelp, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { anchorsOfDecision } from '../../../engine/rulebook/citations.ts';
import { SeatMark } from '../../_board/drawings.tsx';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { type Option, optionsAt, toolOf } from './aiming.ts';
import { buttonsOf } from './buttons.ts';
import { CardPicker } from './CardPicker.tsx';
import { CardsDialog, ImprovementsDialog } from './CardsDialog.tsx';
import { OwnHand, OwnTokens } from './Goods.tsx';
import { type Handling, useHandling } from './handling.ts';
import { MoveButton } from './MoveButton.tsx';
import styles from './Moves.module.css';
import { Refusal } from './Refusal.tsx';
import { isAsked } from './situation.ts';
import { type DialogName, Tools } from './Tools.tsx';
import { CounterOfferDialog, TradeDialog } from './TradeDialog.tsx';
import { useKeyboardFlow } from './use-keyboard-flow.ts';

type Opened = DialogName | 'counterOffer';

/** At the marked place. A knight of the seat's own offers its orders even when none can be given. */
function optionsOnShow({ intent, situation }: Handling): Option[] {
  if (!intent.marked) return [];
  const options = optionsAt(intent.marked, situation, intent);
  const { piece, seat } = situation.view.board.pieces[intent.marked] ?? {};
  const orders = piece === 'knight' && seat === situation.menu.seat && !intent.lifted;
  return options.filter(({ move, legal }) => legal || (orders && toolOf(move) === 'knights'));
}

function Question(): ReactNode {
  const t = useTranslations('moves');
  const { situation, intent, words, cite, canPoint, setIntent } = useHandling();
  const { tool, lifted, marked, inquiring } = intent;
  const rule = isAsked(situation) ? cite(anchorsOfDecision(situation.view.decision)) : undefined;
  return (
    <div className={styles.question}>
      <SeatMark seat={situation.menu.seat} />
      {/* A screen reader is not told of each bot's turn. */}
      <p data-question tabIndex={-1} aria-live={situation.legal.length > 0 ? 'polite' : 'off'}>
        {words.question(intent)}
      </p>
      {rule?.href && (
        <ButtonLink variant="quiet" size="small" icon={BookOpen} iconOnly href={rule.href} target="_blank">
          {t('rule', { title: rule.title })}
        </ButtonLink>
      )}
      {(tool || lifted || marked) && (
        <Button variant="quiet" size="small" icon={X} iconOnly data-cancel onClick={() => setIntent({})}>
          {t('cancel')}
        </Button>
      )}
      {canPoint && (
        <Button
          variant="quiet"
          size="small"
          icon={CircleHelp}
          iconOnly
          aria-pressed={inquiring ?? false}
          onClick={() => setIntent({ tool, lifted, inquiring: !inquiring })}
        >
          {t('inquire')}
        </Button>
      )}
    </div>
  );
}

/** Bots answer at once, so without this an offer would seem to have gone nowhere. */
function OfferOutcome(): ReactNode {
  const t = useTranslations('moves');
  const { table, situation, intent } = useHandling();
  const last = table.turns.at(-1)?.entries.at(-1);
  if (situation.legal.length === 0 || isAsked(situation) || intent.refused || intent.tool || intent.marked) return null;
  const traded = last?.type === 'traded' && last.seat === situation.menu.seat;
  if (!traded && last?.type !== 'tradeDeclined') return null;
  return (
    <p role="status" className={styles.note}>
      {traded ? t('trade.accepted', { seat: table.w.terms.seat(last.partner) }) : t('trade.declined')}
    </p>
  );
}

/** What is asked of a seat, its hand, and its buttons. */
export function MovePanel(): ReactNode {
  const t = useTranslations('moves');
  const handling = useHandling();
  const { situation, table, setIntent } = handling;
  const panel = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState<Opened>();
  useKeyboardFlow(panel);

  const buttons = buttonsOf(situation);
  const asked = isAsked(situation);
  const atPlace = optionsOnShow(handling);
  const answers = atPlace.length > 0 ? atPlace : buttons.answers;
  const isOffered = asked && situation.view.decision?.kind === 'trade';
  if (opened === 'counterOffer' ? !isOffered : asked && opened) setOpened(undefined);
  const open = (dialog?: Opened): void => {
    setOpened(dialog);
    setIntent({});
  };
  const close = (): void => open(undefined);
  const isSole = (option: Option): boolean =>
    answers.length === 1 && option.move.type !== 'pass' && option.move.type !== 'movePirate';

  return (
    <section
      ref={panel}
      aria-label={t('title')}
      className={styles.panel}
      data-acting={table.actor === null ? undefined : ''}
    >
      <Question />
      {!opened && <Refusal />}
      <OfferOutcome />
      <OwnTokens />
      {(answers.length > 0 || buttons.pick) && (
        <div data-answers className={styles.answers}>
          {buttons.pick && <CardPicker key={table.at} pick={buttons.pick} passes={buttons.answers} />}
          {answers.map((option) => (
            <MoveButton
              key={JSON.stringify(option.move)}
              option={option}
              primary={isSole(option) || atPlace.length === 1}
            />
          ))}
          {isOffered && <Button onClick={() => open('counterOffer')}>{t('trade.counter')}</Button>}
        </div>
      )}
      {!asked && <Tools buttons={buttons} onOpen={open} />}
      <div className={styles.foot}>
        <OwnHand />
        {buttons.endTurn && <MoveButton option={buttons.endTurn} primary />}
      </div>
      {opened === 'trade' && <TradeDialog exchanges={buttons.exchanges} onClose={close} />}
      {opened === 'counterOffer' && <CounterOfferDialog onClose={close} />}
      {opened === 'cards' && <CardsDialog cards={buttons.cards} onClose={close} />}
      {opened === 'improvements' && <ImprovementsDialog improvements={buttons.improvements} onClose={close} />}
    </section>
  );
}
