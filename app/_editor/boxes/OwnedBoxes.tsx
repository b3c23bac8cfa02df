import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Box } from '../../../engine/analysis/boxes/box.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { toggled } from '../../_ui/toggled.ts';
import { BoxContents } from './BoxContents.tsx';
import styles from './Boxes.module.css';
import { CATALOG, type Collection } from './collection.ts';
import { useBoxWords } from './use-box-words.ts';

interface OwnedBoxesProps {
  readonly collection: Collection;
  readonly onChange: (collection: Collection) => void;
}

export function OwnedBoxes({ collection: { owned, corrections }, onChange }: OwnedBoxesProps): ReactNode {
  const t = useTranslations('editor.boxes');
  const words = useBoxWords();
  const [opened, setOpened] = useState<Box>();
  const own = (id: string, isOwned: boolean): void => onChange({ owned: toggled(owned, id, isOwned), corrections });
  return (
    <Panel title={t('owned')}>
      <ul className={styles.boxes}>
        {CATALOG.boxes.map((box) => {
          const name = words.boxes([box.id]);
          const count = Object.keys(corrections[box.id] ?? {}).length;
          return (
            <li key={box.id}>
              <Checkbox
                label={name}
                help={count > 0 && t('corrections', { count })}
                checked={owned.includes(box.id)}
                onChange={(isOwned) => own(box.id, isOwned)}
              />
              <Button variant="quiet" size="small" icon={Pencil} iconOnly onClick={() => setOpened(box)}>
                {t('correct', { box: name })}
              </Button>
            </li>
          );
        })}
      </ul>
      <p className="field-help">{t('ownedHelp')}</p>
      <BoxContents
        box={opened}
        corrections={(opened && corrections[opened.id]) ?? {}}
        onChange={(counts) => opened && onChange({ owned, corrections: { ...corrections, [opened.id]: counts } })}
        onClose={() => setOpened(undefined)}
      />
    </Panel>
  );
}
