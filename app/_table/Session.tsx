import { Download, Shuffle, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { offerFile } from '../_browser/offer-file.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Waiting } from '../_ui/Status.tsx';
import { DraftChanged } from './saved/DraftChanged.tsx';
import { EarlierGame } from './saved/EarlierGame.tsx';
import { recordFileName, recordText } from './saved/record-text.ts';
import { peopleAt } from './seating.ts';
import { freshSeed } from './setup/SeedField.tsx';
import { SetupDialog } from './setup/SetupDialog.tsx';
import { dealtAgain, type Sitting, underRules } from './sitting.ts';
import styles from './Table.module.css';
import { TableView } from './TableView.tsx';
import type { Opening } from './table.ts';
import { type TableState, useTable } from './use-table.ts';

interface SessionProps {
  readonly sitting: Sitting;
  readonly onSit: (sitting: Sitting) => void;
  readonly editRule?: (key: string) => void;
  /** It is the whole page, and no editor keeps its scenario up to date. */
  readonly standalone?: boolean;
  readonly tools?: ReactNode;
}

function NoGame({ state, actions }: { readonly state: TableState; readonly actions: ReactNode }): ReactNode {
  const t = useTranslations('table');
  const problemText = useProblemText();
  if (state.status === 'dealing') return <Waiting>{t('dealing')}</Waiting>;
  return state.status === 'refused' ? (
    <Notice tone="warning" title={t('end.setupTitle')} actions={actions}>
      {state.findings.map(problemText).join(' ')}
    </Notice>
  ) : (
    <Notice tone="error" title={t('end.failedTitle')} actions={actions}>
      {t('end.failed')}
    </Notice>
  );
}

/** One game after another: dealing, setting up, and taking a record away. */
export function Session({ sitting, onSit, editRule, standalone = false, tools }: SessionProps): ReactNode {
  const t = useTranslations('table');
  const { state, ask, send } = useTable(sitting);
  const [settingUp, setSettingUp] = useState(false);
  const { origin, checking } = sitting;
  const open = state.status === 'open' ? state : undefined;
  const current = open?.sitting === sitting ? { ...sitting, seats: open.seats, manner: open.manner } : sitting;
  const [first] = useState(sitting);
  const arriving = sitting === first && !sitting.paused && open !== undefined && !open.canUndo;
  const seated = peopleAt(current.seats).length > 0;
  const restart = (change: Partial<Opening>): void => onSit(dealtAgain(current, change));

  async function download(): Promise<void> {
    const record = await ask('record');
    offerFile(new Blob([recordText(record)], { type: 'application/json' }), recordFileName(record));
  }

  async function adopt(scenario: Scenario): Promise<void> {
    const opening = open && !open.stop ? await ask('record') : sitting.opening;
    const at = open && open.at < open.length ? open.at : undefined;
    onSit(underRules({ ...current, opening, at }, scenario));
  }

  const actions = (
    <>
      <Button size="small" icon={Users} onClick={() => setSettingUp(true)}>
        {t('setup.title')}
      </Button>
      {!checking && (
        <Button size="small" icon={Shuffle} onClick={() => restart({ seed: freshSeed() })}>
          {t('controls.newDeal')}
        </Button>
      )}
      {open && (
        <Button size="small" icon={Download} onClick={download}>
          {t('record.download')}
        </Button>
      )}
      {tools}
    </>
  );
  return (
    <div className={styles.session} data-standalone={standalone}>
      {standalone && origin.draft && !checking && (
        <DraftChanged draftId={origin.draft} played={sitting.opening.scenario} onAdopt={adopt} />
      )}
      {standalone && arriving && seated && !checking && <EarlierGame origin={origin} />}
      {open ? (
        <TableView
          table={{ ...open, origin, checking, ask, send, restart, editRule }}
          actions={actions}
          standalone={standalone}
        />
      ) : (
        <NoGame state={state} actions={actions} />
      )}
      {settingUp && (
        <SetupDialog
          sitting={current}
          onReseat={open && ((seats) => send('reseat', seats))}
          onStart={(table, seats) => onSit(dealtAgain({ ...current, seats }, table))}
          onClose={() => setSettingUp(false)}
        />
      )}
    </div>
  );
}
