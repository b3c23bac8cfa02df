import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Box, Contents } from '../../../engine/analysis/boxes/box.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import styles from './Boxes.module.css';
import { MOST_OF_A_PART } from './collection.ts';
import { useBoxWords } from './use-box-words.ts';

interface BoxContentsProps {
  /** As the catalog lists it. Without one, the dialog is closed. */
  readonly box: Box | undefined;
  readonly corrections: Contents;
  readonly onChange: (corrections: Contents) => void;
  readonly onClose: () => void;
}

export function BoxContents({ box, corrections, onChange, onClose }: BoxContentsProps): ReactNode {
  const t = useTranslations('editor.boxes');
  const words = useBoxWords();
  const { contents = {}, assumed = [] } = box ?? {};
  const groupOf = (key: string): string => key.split('.')[0];
  const keys = Object.keys(contents);

  function correct(key: string, count: number): void {
    const { [key]: _, ...others } = corrections;
    // To state an assumed count as it stands confirms it.
    onChange(count === contents[key] && !assumed.includes(key) ? others : { ...others, [key]: count });
  }
  function noteOn(key: string): string | undefined {
    if (key in corrections) return t('listedCount', { count: contents[key] });
    return assumed.includes(key) ? t('assumedCount') : undefined;
  }

  const actions = (
    <>
      <Button icon={RotateCcw} onClick={() => onChange({})}>
        {t('reset')}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t('done')}
      </Button>
    </>
  );
  return (
    <Dialog
      open={!!box}
      title={box && t('contentsOf', { box: words.boxes([box.id]) })}
      actions={actions}
      onClose={onClose}
    >
      <p className="field-help">{t('contentsHelp')}</p>
      {[...new Set(keys.map(groupOf))].map((group) => (
        <fieldset key={group} className={styles.contents}>
          <legend>{words.group(group)}</legend>
          {keys
            .filter((key) => groupOf(key) === group)
            .map((key) => (
              <NumberField
                key={key}
                label={words.content(key)}
                help={noteOn(key)}
                value={corrections[key] ?? contents[key]}
                min={0}
                max={MOST_OF_A_PART}
                onChange={(count) => correct(key, count)}
              />
            ))}
        </fieldset>
      ))}
    </Dialog>
  );
}
