import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Hint } from '../../../scenario-schema/format/overlay.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import { ConditionField } from '../builder/ConditionField.tsx';
import { ValueField } from '../builder/ValueField.tsx';
import { setOverlayPart } from '../edits/overlay-parts.ts';
import form from '../fields/Form.module.css';
import { Entry } from './Entry.tsx';
import { useOpenOverlay } from './open-overlay.ts';
import styles from './RulesTab.module.css';

const AIMS = ['route', 'settlement', 'knight', 'seat'] as const;
const WORTH = { types: ['number'], range: [-100_000, 100_000] } as const;
const MOST_HINTS = 100;
const FIRST_CORNERS = 'corners.filter(c => c.coastal)';

function HintEntry({ hint, index }: { readonly hint: Hint; readonly index: number }): ReactNode {
  const t = useTranslations('editor.rules.hints');
  const { pathTo, pointerTo, change } = useOpenOverlay();
  const set = (fields: Partial<Hint>): void => change((own) => Object.assign(own.hints?.[index] ?? {}, fields));
  const aim = hint.corners === undefined ? 'seat' : (hint.for ?? 'route');
  const setAim = (next: (typeof AIMS)[number]): void =>
    set({
      active: undefined,
      ...(next === 'seat'
        ? { corners: undefined, for: undefined }
        : { corners: hint.corners ?? FIRST_CORNERS, for: next }),
    });
  return (
    <Entry
      name={t('numbered', { number: index + 1 })}
      pointer={pointerTo('hints', index)}
      remove={(own) => setOverlayPart(own, 'hints', own.hints?.toSpliced(index, 1))}
    >
      <div className={form.figure}>
        <Select
          label={t('aim')}
          value={aim}
          options={AIMS.map((value) => ({ value, label: t(`aims.${value}`) }))}
          onChange={setAim}
        />
        {aim === 'knight' && (
          <Checkbox
            label={t('active')}
            checked={hint.active ?? true}
            onChange={(on) => set({ active: on ? undefined : false })}
          />
        )}
      </div>
      {aim !== 'seat' && <ValueField label={t('corners')} path={pathTo('hints', index, 'corners')} />}
      <div className={form.figure}>
        <ValueField label={t('worth')} path={pathTo('hints', index, 'worth')} slot={WORTH} />
        <p className="field-help">{t('worthHelp')}</p>
      </div>
      <div className={styles.wholeLine}>
        <ConditionField label={t('if')} path={pathTo('hints', index, 'if')} />
      </div>
    </Entry>
  );
}

export function HintList(): ReactNode {
  const t = useTranslations('editor.rules.hints');
  const { overlay, change } = useOpenOverlay();
  const { hints = [] } = overlay;
  const add = (): void =>
    change((own) => setOverlayPart(own, 'hints', [...hints, { corners: FIRST_CORNERS, worth: 30 }]));
  return (
    <>
      <p className="field-help">{t('about')}</p>
      {hints.map((hint, index) => (
        <HintEntry key={index} hint={hint} index={index} />
      ))}
      <div>
        <Button size="small" icon={Plus} disabled={hints.length >= MOST_HINTS} onClick={add}>
          {t('add')}
        </Button>
      </div>
    </>
  );
}
