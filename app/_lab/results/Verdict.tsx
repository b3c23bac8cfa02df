import { CircleCheck, Hourglass, Info, MapPin, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { subjectOf } from '../../../engine/playtest/compare.ts';
import type { PlaytestFinding, Report } from '../../../engine/playtest/report-types.ts';
import { Button } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { GameLink, PartLink } from './links.tsx';
import styles from './Results.module.css';
import type { ReadingProps } from './reading.ts';
import { Summary } from './Summary.tsx';
import { useNumbers } from './use-numbers.ts';

const SIGNS = { faults: TriangleAlert, sound: CircleCheck, open: Hourglass };

interface VerdictProps extends ReadingProps {
  readonly onShowArea: (hexes: readonly string[]) => void;
}

/** A clean bill needs enough games for every kind of fault to have shown. */
function verdictOn({ findings, notes }: Report): keyof typeof SIGNS {
  if (findings.length > 0) return 'faults';
  return notes.some(({ kind }) => kind === 'fewGames' || kind === 'seatsUndecided') ? 'open' : 'sound';
}

function Finding({ finding, reading, onShowArea }: VerdictProps & { readonly finding: PlaytestFinding }): ReactNode {
  const t = useTranslations('lab.links');
  const about = useId();
  const link = { reading, about };
  return (
    <li data-tone="faults">
      <Icon of={TriangleAlert} />
      <p id={about}>{reading.words.finding(finding)}</p>
      <div className={styles.links}>
        {'rule' in finding && <PartLink {...link} part={{ rule: finding.rule }} />}
        {'token' in finding && <PartLink {...link} part={{ token: finding.token }} />}
        {'game' in finding && <GameLink {...link} game={finding.game} />}
        {'hexes' in finding && (
          <Button size="small" icon={MapPin} aria-describedby={about} onClick={() => onShowArea(finding.hexes)}>
            {t('area')}
          </Button>
        )}
      </div>
    </li>
  );
}

function KeyFigures({ reading: { report } }: ReadingProps): ReactNode {
  const t = useTranslations('lab.verdict');
  const n = useNumbers();
  const { games, finished, length, lead, winShares } = report;
  const shares = winShares.map(({ share }) => share);
  const hasWinners = winShares[0].of > 0;
  const figures = [
    ['finished', n.percent(finished / games)],
    ['turns', finished > 0 && n.whole(length.turns.mean)],
    ['bestSeat', hasWinners && n.percent(Math.max(...shares))],
    ['leadChanges', hasWinners && n.tenths(lead.changes.mean)],
  ] as const;
  return (
    <dl className={styles.keyFigures}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{t(`figures.${name}`, { even: n.percent(1 / shares.length) })}</dt>
          <dd>{value || '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Verdict(props: VerdictProps): ReactNode {
  const t = useTranslations('lab.verdict');
  const { report, words } = props.reading;
  const verdict = verdictOn(report);
  return (
    <Summary
      icon={SIGNS[verdict]}
      tone={verdict}
      title={t(verdict, { count: report.findings.length })}
      reading={props.reading}
    >
      <ul aria-label={t('list')} className={styles.sentences}>
        {report.findings.map((finding) => (
          <Finding key={subjectOf(finding)} {...props} finding={finding} />
        ))}
        {report.notes.map((note) => (
          <li
            key={note.kind + ('bot' in note ? note.bot : '')}
            data-tone={note.kind === 'evenSeats' ? 'sound' : 'open'}
          >
            <Icon of={note.kind === 'evenSeats' ? CircleCheck : Info} />
            <p>{words.note(note)}</p>
          </li>
        ))}
      </ul>
      <KeyFigures reading={props.reading} />
    </Summary>
  );
}
