import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { COUNTER_OWNERS, type Counter } from '../../../scenario-schema/format/overlay.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import { ValueField } from '../builder/ValueField.tsx';
import { addCounter, addPile, removeDeclared } from '../edits/overlay-parts.ts';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { WordingField } from '../fields/WordingField.tsx';
import { AddByName } from './AddByName.tsx';
import { Entry } from './Entry.tsx';
import { useOpenOverlay } from './open-overlay.ts';

type Owner = Counter['of'];

const START = { types: ['number'], range: [-1_000_000, 1_000_000] } as const;

const canBePerSeat = (of: Owner): boolean => of !== 'game' && of !== 'seat';

function OwnerSelect(props: { readonly value: Owner; readonly onChange: (of: Owner) => void }): ReactNode {
  const t = useTranslations('editor.rules.counters');
  const options = COUNTER_OWNERS.map((value) => ({ value, label: t(`owners.${value}`) }));
  return <Select {...props} label={t('of')} options={options} />;
}

export function CounterList(): ReactNode {
  const t = useTranslations('editor.rules.counters');
  const { overlay, pathTo, pointerTo, change } = useOpenOverlay();
  const wording = useWording();
  const [owner, setOwner] = useState<Owner>('seat');
  return (
    <>
      <p className="field-help">{t('about')}</p>
      {Object.entries(overlay.counters ?? {}).map(([id, { title, of, perSeat }]) => {
        const set = (fields: Partial<Counter>): void =>
          change((own) => Object.assign(own.counters?.[id] ?? {}, fields));
        return (
          <Entry
            key={id}
            name={wording.titleOr(title, id)}
            pointer={pointerTo('counters', id)}
            remove={(own, file) => removeDeclared(file, own, 'counters', id)}
          >
            <WordingField
              label={t('name')}
              help={t('nameHelp')}
              value={title}
              onChange={(next) => set({ title: next })}
            />
            <div className={form.figure}>
              <OwnerSelect
                value={of}
                onChange={(next) => set({ of: next, perSeat: canBePerSeat(next) ? perSeat : undefined })}
              />
              {(canBePerSeat(of) || perSeat) && (
                <Checkbox
                  label={t('perSeat')}
                  checked={perSeat === true}
                  onChange={(on) => set({ perSeat: on || undefined })}
                />
              )}
            </div>
            <ValueField label={t('start')} path={pathTo('counters', id, 'start')} fallback="0" slot={START} />
          </Entry>
        );
      })}
      <AddByName title={t('add')} onAdd={(title) => change((own, file) => addCounter(file, own, title, owner))}>
        <OwnerSelect value={owner} onChange={setOwner} />
      </AddByName>
    </>
  );
}

export function PileList(): ReactNode {
  const t = useTranslations('editor.rules.piles');
  const { overlay, pointerTo, change } = useOpenOverlay();
  const wording = useWording();
  return (
    <>
      <p className="field-help">{t('about')}</p>
      {Object.entries(overlay.piles ?? {}).map(([id, { title }]) => (
        <Entry
          key={id}
          name={wording.titleOr(title, id)}
          pointer={pointerTo('piles', id)}
          remove={(own, file) => removeDeclared(file, own, 'piles', id)}
        >
          <WordingField
            label={t('name')}
            value={title}
            onChange={(next) => change((own) => Object.assign(own.piles?.[id] ?? {}, { title: next }))}
          />
        </Entry>
      ))}
      <AddByName title={t('add')} onAdd={(title) => change((own, file) => addPile(file, own, title))} />
    </>
  );
}
