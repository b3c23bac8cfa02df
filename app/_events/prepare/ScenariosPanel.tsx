import { FolderOpen, Pencil, Plus, RefreshCw, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { fitsIn } from '../../../scenario-schema/events/write-pack.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { parseJson } from '../../../scenario-schema/read/parse-json.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import { fileText } from '../../../scenario-schema/write/json-print.ts';
import { Comparison } from '../../_changes/Comparison.tsx';
import { useFileDrop } from '../../_drafts/use-file-drop.ts';
import { ImportReports } from '../../_share/pioneers/ImportReports.tsx';
import { type BundledTitle, type Choice, useScenarioChoices } from '../../_source/use-scenario-choices.ts';
import { Button } from '../../_ui/Button.tsx';
import { ConfirmDialog } from '../../_ui/ConfirmDialog.tsx';
import { FileButton } from '../../_ui/FileButton.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { routesFor } from '../../_ui/routes.ts';
import { Select } from '../../_ui/Select.tsx';
import { Waiting } from '../../_ui/Status.tsx';
import styles from '../Events.module.css';
import type { Origins } from '../keeping/event-store.ts';
import type { Preparing } from '../keeping/use-preparation.ts';
import { ScenarioList } from '../ScenarioList.tsx';
import { saveCopy } from '../save-copy.ts';
import { isPlayed, withNewScenario } from './edits.ts';
import { type Offer, useScenarioIntake } from './use-scenario-intake.ts';

/** Of a pack's bytes, what is kept free for its schedule to grow into. */
const SCHEDULE_ROOM = 512 * 1024;

interface UpdateProps {
  readonly scenario: Scenario;
  readonly text: string;
  readonly onUpdate: () => void;
}

/** Shown while a scenario's draft has moved on. It tells what would change first. */
function Update({ scenario, text, onUpdate }: UpdateProps): ReactNode {
  const t = useTranslations('events');
  const [open, setOpen] = useState(false);
  const differs = useMemo(
    () => fingerprintOf((parseJson(text).value ?? {}) as Scenario) !== fingerprintOf(scenario),
    [scenario, text],
  );
  if (!differs) return null;
  function update(): void {
    setOpen(false);
    onUpdate();
  }

  return (
    <>
      <Button size="small" variant="primary" icon={RefreshCw} onClick={() => setOpen(true)}>
        {t('scenarios.update')}
      </Button>
      {open && (
        <ConfirmDialog
          open
          title={t('scenarios.update')}
          variant="primary"
          confirm={t('scenarios.confirmUpdate')}
          onConfirm={update}
          onClose={() => setOpen(false)}
        >
          <div className={styles.wide}>
            <Comparison
              before={{ label: t('scenarios.inEvent'), text: fileText(scenario) }}
              after={{ label: t('scenarios.inDraft'), text }}
            />
          </div>
        </ConfirmDialog>
      )}
    </>
  );
}

export function ScenariosPanel({
  event,
  bundled,
}: {
  readonly event: Preparing;
  readonly bundled: readonly BundledTitle[];
}): ReactNode {
  const t = useTranslations('events.scenarios');
  const router = useRouter();
  const routes = routesFor(useLocale());
  const choices = useScenarioChoices(bundled);
  const [picked, pick] = useState('');
  const chosen = choices.find(({ value }) => value === picked);
  const intake = useScenarioIntake();
  // A check takes a moment, in which the event may be changed further.
  const latest = useRef(event);
  useEffect(() => {
    latest.current = event;
  });

  function take(pack: Pack, origins: Origins): boolean {
    const fits =
      Object.keys(pack.scenarios).length <= PACK_LIMITS.scenarios &&
      fitsIn(JSON.stringify(pack), PACK_LIMITS.bytes - SCHEDULE_ROOM);
    if (fits) latest.current.change(pack, { origins });
    return fits;
  }

  const add = (offers: readonly Offer[]): Promise<void> =>
    intake.check(offers, (checked) => {
      let { pack, origins } = latest.current;
      for (const { scenario, draftId } of checked) {
        const added = withNewScenario(pack, scenario);
        pack = added.pack;
        origins = { ...origins, [added.key]: draftId };
      }
      return take(pack, origins);
    });
  const addFiles = (files: File[]): Promise<void> =>
    add(files.map((file) => ({ name: file.name, read: async () => file })));
  function addChosen(): void {
    if (chosen) void add([{ ...chosen, draftId: chosen.draft?.id }]);
    pick('');
  }
  const dragging = useFileDrop(addFiles);

  const update = (key: string, choice: Choice): Promise<void> =>
    intake.check([choice], ([{ scenario }]) => {
      const { pack, origins } = latest.current;
      return take({ ...pack, scenarios: { ...pack.scenarios, [key]: scenario } }, origins);
    });

  async function edit(key: string, draftId: string | undefined): Promise<void> {
    const id = draftId ?? (await saveCopy(event.pack.scenarios[key]));
    if (!draftId) take(latest.current.pack, { ...latest.current.origins, [key]: id });
    router.push(routes.editDraft(id));
  }

  function commands(key: string): ReactNode {
    const { [key]: scenario, ...others } = event.pack.scenarios;
    const choice = choices.find(({ draft }) => draft && draft.id === event.origins[key]);
    const played = isPlayed(event.pack, key);
    return (
      <>
        <Button size="small" icon={Pencil} onClick={() => edit(key, choice?.draft?.id)}>
          {t(choice ? 'editDraft' : 'editCopy')}
        </Button>
        {choice?.draft && <Update scenario={scenario} text={choice.draft.text} onUpdate={() => update(key, choice)} />}
        <Button
          size="small"
          variant="quiet"
          icon={Trash2}
          iconOnly
          disabled={played}
          onClick={() => event.change({ ...event.pack, scenarios: others })}
        >
          {t(played ? 'played' : 'remove')}
        </Button>
      </>
    );
  }

  return (
    <Panel title={t('title')}>
      <div className={styles.stack}>
        {Object.keys(event.pack.scenarios).length === 0 && <p className={styles.note}>{t('first')}</p>}
        <ScenarioList pack={event.pack} commands={commands} />
        {intake.refusals.map((refusal, index) => (
          <Notice key={index} tone="error">
            {refusal}
          </Notice>
        ))}
        <div className={styles.adding}>
          <Select
            label={t('add')}
            value={picked}
            options={[{ value: '', label: t('choose') }, ...choices]}
            onChange={pick}
          />
          <Button icon={Plus} disabled={intake.busy || !chosen} onClick={addChosen}>
            {t('addChosen')}
          </Button>
          <FileButton icon={FolderOpen} multiple disabled={intake.busy} onPick={addFiles}>
            {t(dragging ? 'drop' : 'addFile')}
          </FileButton>
        </div>
        <ImportReports reports={intake.reports} onClose={intake.dismissReports} />
        {intake.busy && <Waiting>{t('checking')}</Waiting>}
      </div>
    </Panel>
  );
}
