import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DEFAULT_SETTINGS, settingsInPlay } from '../../../scenario-schema/format/default-settings.ts';
import { expansionsOf } from '../../../scenario-schema/format/scenario.ts';
import { type FoundingRound, Settings } from '../../../scenario-schema/format/settings.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import styles from '../fields/Form.module.css';
import { useAreas } from '../fields/use-areas.ts';
import { useSetting } from './use-setting.ts';

const BUILDINGS = ['settlement', 'city'] as const;
const MOST_ROUNDS = Settings.properties.founding.properties.rounds.maxItems;

export function FoundingFields(): ReactNode {
  const t = useTranslations('editor.settings.founding');
  const terms = useTerms();
  const { value: chosen, set: setChosen, path: areasPath } = useSetting<string[]>('founding.areas');
  const { value: rounds, set: setRounds, path: roundsPath } = useSetting<FoundingRound[]>('founding.rounds');
  const areas = useAreas(chosen);
  const { scenario } = useEditing();
  const played = settingsInPlay(
    { ...DEFAULT_SETTINGS, founding: { rounds, areas: chosen } },
    expansionsOf(scenario, 'required'),
  );
  const change = (index: number, part: FoundingRound): void =>
    setRounds(rounds.with(index, { ...rounds[index], ...part }));
  return (
    <>
      <div data-path={areasPath}>
        <ChoiceList
          label={t('areas')}
          help={t(areas.length > 0 ? 'areasHelp' : 'noAreas')}
          options={areas}
          chosen={chosen}
          onChange={setChosen}
        />
      </div>
      {rounds.map((round, index) => (
        <fieldset key={index} className={styles.group} data-path={`${roundsPath}/${index}`}>
          <legend>{t('round', { number: index + 1 })}</legend>
          <div className={styles.row}>
            <Select
              label={t('piece')}
              hideLabel
              value={played.founding.rounds[index].piece ?? 'settlement'}
              options={BUILDINGS.map((value) => ({ value, label: terms.piece(value) }))}
              onChange={(piece) => change(index, { piece })}
            />
            {(['reverse', 'collect'] as const).map((part) => (
              <Checkbox
                key={part}
                label={t(part)}
                checked={round[part] ?? false}
                onChange={(on) => change(index, { [part]: on || undefined })}
              />
            ))}
          </div>
        </fieldset>
      ))}
      <div className={styles.row} data-path={roundsPath}>
        <Button
          size="small"
          icon={Plus}
          disabled={rounds.length === MOST_ROUNDS}
          onClick={() => setRounds([...rounds, {}])}
        >
          {t('add')}
        </Button>
        <Button size="small" icon={Minus} disabled={rounds.length === 0} onClick={() => setRounds(rounds.slice(0, -1))}>
          {t('remove')}
        </Button>
      </div>
    </>
  );
}
