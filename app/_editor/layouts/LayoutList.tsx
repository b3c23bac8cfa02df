import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useCopyWords } from '../details/use-own-copy.ts';
import { useEditing } from '../editing.ts';
import { markAsAdapted } from '../edits/details.ts';
import { addLayout, removeLayout, setPlayers, wouldEmptyALayout } from '../edits/layouts.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import form from '../fields/Form.module.css';
import { hexagon, SEA } from '../start/sketch.ts';
import styles from './Layouts.module.css';

const COUNTS = Array.from({ length: LIMITS.maxPlayers + 1 }, (_, count) => count).slice(LIMITS.minPlayers);
const BLANK = -1;

function countOptions(isBarred: (count: number) => boolean): { value: number; label: string; disabled: boolean }[] {
  return COUNTS.map((value) => ({ value, label: String(value), disabled: isBarred(value) }));
}

function NewLayout(): ReactNode {
  const t = useTranslations('editor.layouts');
  const { scenario, layoutIndex, edit, pickLayout } = useEditing();
  const { layouts } = scenario;
  const words = useCopyWords();
  const [players, pickPlayers] = useState<number[]>([]);
  const [picked, pickSource] = useState(layoutIndex);
  const source = Math.min(picked, layouts.length - 1);
  const sources = layouts.map((_, value) => ({ value, label: t('copyOf', { number: value + 1 }) }));
  function add(): void {
    edit((file) => {
      const layout = { ...structuredClone(file.layouts[source] ?? { hexes: hexagon(4, SEA) }), players };
      if (layout.provenance?.kind === 'published') markAsAdapted(layout, file.title, words);
      addLayout(file, layout);
    });
    pickLayout(layouts.length);
    pickPlayers([]);
  }
  return (
    <section className={styles.another}>
      <h3>{t('another')}</h3>
      <ChoiceList
        label={t('newPlayers')}
        options={countOptions((count) => !players.includes(count) && wouldEmptyALayout(layouts, [...players, count]))}
        chosen={players}
        onChange={pickPlayers}
      />
      <div className={styles.bar}>
        <Select
          label={t('from')}
          value={source}
          options={[...sources, { value: BLANK, label: t('blank') }]}
          onChange={pickSource}
        />
        <Button
          variant="primary"
          icon={Plus}
          disabled={players.length === 0 || wouldEmptyALayout(layouts, players)}
          onClick={add}
        >
          {t('add')}
        </Button>
      </div>
    </section>
  );
}

export function LayoutList(): ReactNode {
  const t = useTranslations('editor.layouts');
  const { scenario, layoutIndex, edit, pickLayout } = useEditing();
  const { layouts } = scenario;
  function remove(index: number): void {
    edit((file) => removeLayout(file, index));
    if (index < layoutIndex) pickLayout(layoutIndex - 1);
  }
  return (
    <div className={form.stack}>
      <p className="field-help">{t('help')}</p>
      <ol className={styles.layouts}>
        {layouts.map(({ players }, index) => {
          const number = index + 1;
          return (
            <li key={number}>
              <BoardPicture view={layoutView(scenario, index)} scenario={scenario} label={t('board', { number })} />
              <ChoiceList
                label={t('players', { number })}
                options={countOptions((count) => wouldEmptyALayout(layouts, [count]))}
                chosen={players}
                onChange={(counts) => edit((file) => setPlayers(file, file.layouts[index], counts))}
              />
              <Button
                variant="quiet"
                icon={Trash2}
                iconOnly
                disabled={layouts.length === 1}
                onClick={() => remove(index)}
              >
                {t('remove', { number })}
              </Button>
            </li>
          );
        })}
      </ol>
      <NewLayout />
    </div>
  );
}
