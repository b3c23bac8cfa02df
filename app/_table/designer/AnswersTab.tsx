import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { SeatReading } from '../../../engine/designing/readings.ts';
import type { PointSource } from '../../../engine/playtest/report-types.ts';
import { ruleAnchor } from '../../../engine/rulebook/changes.ts';
import { wordMove } from '../../../engine/rulebook/narration/move-phrases.ts';
import { SeatMark } from '../../_board/SeatMark.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { RefusalNotice, RuleLink } from '../moves/RefusalNotice.tsx';
import { type Cite, useRules } from '../moves/use-rules.ts';
import { useBench } from './bench.ts';
import { Chips, SeatChips } from './Chips.tsx';
import styles from './Designer.module.css';
import { usePieceChips } from './PiecesTab.tsx';
import type { Inquiry, Question } from './use-inquiry.tsx';

interface AnswerProps {
  readonly inquiry: Inquiry;
  readonly readings: readonly SeatReading[];
  readonly cite: Cite;
}

function Routes({ readings, cite }: AnswerProps): ReactNode {
  const t = useTranslations('designer.answers');
  const { table, survey, seat, pickSeat } = useBench();
  const { terms } = table.w;
  const chips = readings.map(({ route }, each) => ({
    value: each,
    label: t('routeOf', { seat: terms.seat(each), length: route.length }),
    icon: <SeatMark seat={each} />,
  }));
  const holder = survey.view.holders.longestRoute;
  const award = terms.award('longestRoute');
  return (
    <>
      <Chips label={t('topics.routes')} chips={chips} value={seat} onChange={pickSeat} />
      <p role="status">
        {t('route', { seat: terms.seat(seat), length: readings[seat].route.length })}{' '}
        {table.facts.settings.longestRoute.enabled &&
          (holder === null
            ? table.w.t('log.awardSetAside', { award })
            : t('holds', { seat: terms.seat(holder), award }))}
      </p>
      <RuleLink rule={cite(['route-length', 'longest-route'])} />
    </>
  );
}

function Verdict({ inquiry: { verdict }, cite }: AnswerProps): ReactNode {
  const t = useTranslations('designer.answers');
  const { table, seat } = useBench();
  const { w } = table;
  if (!verdict) return null;
  if (verdict.refused)
    return <RefusalNotice refused={verdict.refused} decision={table.view.decision} w={w} cite={cite} />;
  return <Notice tone="success">{t('allowed', { seat: w.terms.seat(seat), move: wordMove(verdict.move, w) })}</Notice>;
}

function Ships(props: AnswerProps): ReactNode {
  const t = useTranslations('designer.answers');
  const { table, seat } = useBench();
  const { inquiry, readings, cite } = props;
  const { w, view } = table;
  const { ships } = readings[seat];
  const free = ships.filter(({ to }) => to.length > 0).length;
  return (
    <>
      <SeatChips />
      <p role="status">{t('ships', { seat: w.terms.seat(seat), count: ships.length, free })}</p>
      <Verdict {...props} />
      <ol className={styles.ships}>
        {ships.map(({ at, to, refusal }, index) => (
          <li key={at}>
            <span aria-hidden data-free={to.length > 0}>
              {index + 1}
            </span>
            <div>
              <b>{t('shipOn', { place: w.place(at) })}</b>
              {refusal && <RefusalNotice refused={refusal} decision={view.decision} w={w} cite={cite} unasked />}
              {!refusal && to.length === 0 && <p>{t('nowhere')}</p>}
              {to.length > 0 && (
                <Button
                  size="small"
                  aria-pressed={inquiry.question.ship === at}
                  onClick={() => inquiry.put({ ship: at })}
                >
                  {t('canMove', { count: to.length })}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

function Building(props: AnswerProps): ReactNode {
  const t = useTranslations('designer.answers');
  const { question, put, places } = props.inquiry;
  return (
    <>
      <SeatChips />
      <Chips label={t('piece')} chips={usePieceChips()} value={question.piece} onChange={(piece) => put({ piece })} />
      <Verdict {...props} />
      {places && <p className="field-help">{t('building', { count: places.length })}</p>}
    </>
  );
}

function Points({ readings, cite }: AnswerProps): ReactNode {
  const t = useTranslations('designer.answers');
  const { table, survey } = useBench();
  const { w } = table;
  const nameOf = (point: PointSource): ReactNode => {
    if (point.source === 'rule')
      return <RuleLink rule={cite([ruleAnchor(point.rule)]) ?? { anchor: '', title: w.rule(point.rule), text: '' }} />;
    const { source } = point;
    return source === 'longestRoute' || source === 'largestArmy' ? w.terms.award(source) : t(`sources.${source}`);
  };
  return (
    <>
      {readings.map(({ points }, seat) => (
        <table key={seat} className={styles.points}>
          <caption>
            <SeatMark seat={seat} />{' '}
            {t('pointsOf', { seat: w.terms.seat(seat), points: survey.view.seats[seat].points })}
          </caption>
          <tbody>
            {points.map((point) => (
              <tr key={point.source === 'rule' ? point.rule : point.source}>
                <th scope="row">{nameOf(point)}</th>
                <td>{point.points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <RuleLink rule={cite(['scoring', 'win'])} />
    </>
  );
}

const ANSWERS = { routes: Routes, ships: Ships, building: Building, points: Points };

/** What the rules say of the position. */
export function AnswersTab({ inquiry }: { readonly inquiry: Inquiry }): ReactNode {
  const t = useTranslations('designer.answers');
  const { table, survey } = useBench();
  const cite = useRules(table);
  const { question, put, readings } = inquiry;
  const topics = (Object.keys(ANSWERS) as Question['topic'][]).filter(
    (topic) => topic !== 'ships' || survey.pieces.includes('ship'),
  );
  const Answer = ANSWERS[question.topic];
  return (
    <>
      <Chips
        label={t('topic')}
        chips={topics.map((value) => ({ value, label: t(`topics.${value}`) }))}
        value={question.topic}
        onChange={(topic) => put({ topic })}
      />
      {readings?.length === survey.view.seats.length && <Answer {...{ inquiry, readings, cite }} />}
    </>
  );
}
