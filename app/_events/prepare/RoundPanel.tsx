import { EyeOff, Plus, Shuffle, SlidersHorizontal, Trash2, Users, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { PlannedTable } from '../../../engine/events/plan-event.ts';
import { PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { fixturesOf } from '../../../scenario-schema/events/schedule.ts';
import type { Pack, PackRound } from '../../../scenario-schema/format/pack.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Badge } from '../../_ui/Badge.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from '../Events.module.css';
import { TableNotes } from '../TableNotes.tsx';
import { useEventWords } from '../use-event-words.ts';
import { eventSeed, sharesSeed, withNewTable, withRoundScenario, withSharedSeed } from './edits.ts';
import { TableDialog } from './TableDialog.tsx';

interface RoundPanelProps {
  readonly pack: Pack;
  readonly at: number;
  readonly planned: readonly PlannedTable[] | undefined;
  /** `field` names a field that is being typed in. */
  readonly onChange: (round: PackRound, field?: string) => void;
  readonly onRemove: () => void;
}

function Tables({ pack, at, planned, onChange }: RoundPanelProps): ReactNode {
  const t = useTranslations('events.rounds');
  const terms = useTerms();
  const words = useEventWords(pack);
  const [edited, setEdited] = useState<number>();
  const round = pack.rounds[at];
  const { tables } = round;
  return (
    <>
      <ul className={styles.tables}>
        {fixturesOf(round).map((fixture, index) => {
          const table = words.tables([index]);
          const counts = new Set([...playerCountsOf(pack.scenarios[fixture.scenario]), fixture.players]);
          const own = [
            tables[index].scenario && words.scenario(fixture.scenario),
            ...fixture.with.map(terms.expansion),
            tables[index].seed !== undefined && t('ownSeed', { seed: fixture.seed }),
          ];
          return (
            <li key={index}>
              <b>{table}</b>
              <Select
                label={t('playersAt', { table })}
                hideLabel
                value={fixture.players}
                options={[...counts].map((value) => ({ value, label: terms.players([value]) }))}
                onChange={(players) =>
                  onChange({ ...round, tables: tables.with(index, { ...tables[index], players }) })
                }
              />
              <span className={styles.note}>
                <TableNotes table={planned?.[index]} />
                {own.filter(Boolean).map((note) => ` · ${note}`)}
              </span>
              <Button variant="quiet" icon={SlidersHorizontal} iconOnly onClick={() => setEdited(index)}>
                {t('editTable', { table })}
              </Button>
              <Button
                variant="quiet"
                icon={X}
                iconOnly
                disabled={tables.length === 1}
                onClick={() => onChange({ ...round, tables: tables.toSpliced(index, 1) })}
              >
                {t('removeTable', { table })}
              </Button>
            </li>
          );
        })}
      </ul>
      {edited !== undefined && (
        <TableDialog pack={pack} at={at} index={edited} onChange={onChange} onClose={() => setEdited(undefined)} />
      )}
    </>
  );
}

function seatsIn({ tables }: PackRound): number {
  return tables.reduce((sum, { players }) => sum + players, 0);
}

export function RoundPanel(props: RoundPanelProps): ReactNode {
  const { pack, at, planned, onChange, onRemove } = props;
  const t = useTranslations('events');
  const words = useEventWords(pack);
  const round = pack.rounds[at];
  const first = planned?.[0];
  const isFixed = planned?.every((table) => 'card' in table && table.isFixed);
  const counts = playerCountsOf(pack.scenarios[round.scenario]);
  // A scenario for fewer players shrinks the tables that it takes over, which could leave someone without a seat.
  const seatsBefore = seatsIn(pack.rounds[at - 1] ?? round);
  const remove = (
    <Button variant="quiet" icon={Trash2} iconOnly onClick={onRemove}>
      {t('rounds.remove', { round: words.round(at) })}
    </Button>
  );
  return (
    <Panel title={words.round(at)} actions={remove}>
      <div className={styles.round}>
        <div className={styles.stack}>
          <div className={styles.fields}>
            <Select
              label={t('columns.scenario')}
              value={round.scenario}
              options={Object.keys(pack.scenarios).map((value) => ({ value, label: words.scenario(value) }))}
              onChange={(key) => onChange(withRoundScenario(round, key, pack.scenarios[key]))}
            />
            <Field
              label={t('rounds.name')}
              value={round.title ?? ''}
              maxLength={PACK_LIMITS.line}
              onChange={(title) => onChange({ ...round, title: title || undefined }, 'title')}
            />
            {round.tables.some(({ seed }) => seed === undefined) && (
              <div className={styles.joined}>
                <Field
                  label={t('columns.seed')}
                  value={`${round.seed}`}
                  maxLength={PACK_LIMITS.line}
                  autoComplete="off"
                  autoCapitalize="none"
                  spellCheck={false}
                  onChange={(seed) => onChange({ ...round, seed: seed.replace(/\s/g, '-') }, 'seed')}
                  onBlur={() => round.seed === '' && onChange({ ...round, seed: eventSeed() }, 'seed')}
                />
                <Button icon={Shuffle} iconOnly onClick={() => onChange({ ...round, seed: eventSeed() })}>
                  {t('rounds.shuffle')}
                </Button>
              </div>
            )}
          </div>
          {isFixed && <p className={styles.note}>{t('rounds.fixed')}</p>}
          <Checkbox
            label={t('rounds.shared')}
            checked={sharesSeed(round)}
            onChange={(on) => onChange(withSharedSeed(round, on))}
          />
          <Tables {...props} />
          {counts.length === 1 && <p className={styles.note}>{t('rounds.oneCount', { players: counts[0] })}</p>}
          <div className={styles.commands}>
            <Button
              size="small"
              icon={Plus}
              disabled={round.tables.length >= PACK_LIMITS.tables}
              onClick={() => onChange(withNewTable(round))}
            >
              {t('rounds.addTable')}
            </Button>
            <Badge icon={Users}>{t('rounds.seated', { players: seatsIn(round) })}</Badge>
            {seatsBefore !== seatsIn(round) && <b>{t('rounds.unlike', { players: seatsBefore })}</b>}
            {planned?.some((table) => 'card' in table && table.card.seed === undefined) && (
              <Badge icon={EyeOff}>{t('rounds.secret')}</Badge>
            )}
          </div>
        </div>
        <div className={styles.preview}>
          {first && 'card' in first && (
            <BoardPicture
              view={first.card.board.view}
              scenario={pack.scenarios[fixturesOf(round)[0].scenario]}
              label={t('print.board', { table: `${words.round(at)} · ${words.tables([0])}` })}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}
