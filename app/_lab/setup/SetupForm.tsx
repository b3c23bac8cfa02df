import { ChartSpline, Dices, FlaskConical, GitCompareArrows, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useId } from 'react';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import OptionsForm from '../../_reference/page/OptionsForm.tsx';
import { freshSeed, SeedField } from '../../_table/setup/SeedField.tsx';
import { Button } from '../../_ui/Button.tsx';
import { ExpansionCheckbox } from '../../_ui/ExpansionCheckbox.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { Select } from '../../_ui/Select.tsx';
import { Waiting } from '../../_ui/Status.tsx';
import type { Experiment } from '../run/experiment.ts';
import { BOTS, type Choices, MODES, MOST_GAMES, MOST_TURNS, mostWorkers } from './choices.ts';
import styles from './Setup.module.css';
import { SweepFields } from './SweepFields.tsx';
import { type Planned, usePlan } from './use-plan.ts';

const MODE_ICONS = { single: FlaskConical, compare: GitCompareArrows, sweep: ChartSpline };

interface Choosing {
  readonly choices: Choices;
  readonly choose: (change: Partial<Choices>) => void;
}

type PartProps = Choosing & { readonly planned: Planned };

function ModeFields({ choices, choose, planned: { table, baseline, sweepable, swept } }: PartProps): ReactNode {
  const t = useTranslations('lab.setup');
  const group = useId();
  const { mode } = choices;
  return (
    <>
      <div role="radiogroup" aria-label={t('mode')} className={styles.modes}>
        {MODES.map((each) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === mode} onChange={() => choose({ mode: each })} />
            <Icon of={MODE_ICONS[each]} />
            {t(`modes.${each}`)}
          </label>
        ))}
      </div>
      {mode !== 'single' && <p className="field-help">{t(`modeHelp.${mode}`)}</p>}
      {mode === 'compare' && (
        <Select
          label={t('baseline')}
          value={baseline.id}
          options={baseline.offers}
          help={baseline.offers.length === 1 && t('noVersions')}
          error={baseline.faulty ? t('faultyVersion') : undefined}
          onChange={(id) => choose({ baseline: id })}
        />
      )}
      {mode === 'sweep' && !swept && table.loading && <Waiting>{t('readingOptions')}</Waiting>}
      {mode === 'sweep' && swept && (
        <SweepFields {...{ sweepable, swept }} choice={choices.sweep} onChange={(sweep) => choose({ sweep })} />
      )}
    </>
  );
}

function Folds({ choices, choose, planned: { table, bots } }: PartProps): ReactNode {
  const t = useTranslations('lab.setup');
  const reference = useTranslations('reference.options');
  const terms = useTerms();
  const changed = Object.keys(table.setup.options).length;
  return (
    <div className={styles.folds}>
      {table.written && (
        <details>
          <summary>{reference('title', { changed })}</summary>
          <div className={styles.fields}>
            <OptionsForm
              written={table.written}
              shown={table.written}
              choice={choices.table}
              onChange={(choice) => choose({ table: choice })}
            />
            {changed > 0 && (
              <Button size="small" onClick={() => choose({ table: { ...choices.table, options: {} } })}>
                {reference('reset')}
              </Button>
            )}
          </div>
        </details>
      )}
      <details>
        <summary>{t('bots', { random: bots.filter((bot) => bot === 'random').length })}</summary>
        <div className={styles.fields}>
          {bots.map((bot, seat) => (
            <Select
              key={seat}
              label={t('seat', { number: seat + 1, color: terms.seat(seat) })}
              value={bot}
              options={BOTS.map((value) => ({ value, label: t(`botNames.${value}`) }))}
              onChange={(name) => choose({ bots: { ...choices.bots, [seat]: name } })}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>{t('more')}</summary>
        <div className={styles.fields}>
          <div className={styles.seed}>
            <SeedField label={t('seed')} seed={choices.seed} onChange={(seed) => choose({ seed })} />
            <Button icon={Dices} iconOnly onClick={() => choose({ seed: freshSeed() })}>
              {t('newSeed')}
            </Button>
          </div>
          <div className={styles.pair}>
            <NumberField
              label={t('maxTurns')}
              value={choices.maxTurns}
              min={1}
              max={MOST_TURNS}
              step={100}
              onChange={(maxTurns) => choose({ maxTurns })}
            />
            <NumberField
              label={t('workers')}
              value={choices.workers}
              min={1}
              max={mostWorkers()}
              onChange={(workers) => choose({ workers })}
            />
          </div>
          <p className="field-help">{t('moreHelp')}</p>
        </div>
      </details>
    </div>
  );
}

interface SetupFormProps extends Choosing {
  readonly scenario: Scenario;
  readonly draftId: string | undefined;
  readonly ref: Ref<HTMLFormElement>;
  readonly onRun: (experiment: Experiment) => void;
}

export function SetupForm({ scenario, draftId, choices, choose, onRun, ref }: SetupFormProps): ReactNode {
  const t = useTranslations('lab.setup');
  const planned = usePlan(scenario, draftId, choices);
  const parts = { choices, choose, planned };
  const { table, experiment } = planned;

  return (
    <Panel title={t('title')}>
      <form
        ref={ref}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          // A number that is out of range says so, and must not be taken for the last one that fitted.
          if (experiment && !event.currentTarget.querySelector('input[aria-invalid]')) onRun(experiment);
        }}
      >
        <ModeFields {...parts} />
        <div className={styles.pair}>
          <Select
            label={t('players')}
            value={table.setup.players}
            options={playerCountsOf(scenario).map((value) => ({ value, label: `${value}` }))}
            onChange={(players) => choose({ table: { ...choices.table, players } })}
          />
          <NumberField
            label={t(choices.mode === 'single' ? 'games' : 'gamesEach')}
            value={choices.games}
            min={1}
            max={MOST_GAMES}
            step={100}
            onChange={(games) => choose({ games })}
          />
        </div>
        {table.optional.map((expansion) => (
          <ExpansionCheckbox
            key={expansion}
            expansion={expansion}
            added={table.setup.with}
            onChange={(added) => choose({ table: { ...choices.table, with: added } })}
          />
        ))}
        <Button variant="primary" icon={Play} disabled={!experiment} type="submit">
          {t('run', { games: choices.games * (experiment?.jobs.length ?? 1) })}
        </Button>
        <Folds {...parts} />
      </form>
    </Panel>
  );
}
