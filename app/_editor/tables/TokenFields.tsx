import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SUPPLY_PILE } from '../../../scenario-schema/format/names.ts';
import type { Joins, TokenTable } from '../../../scenario-schema/format/overlay.ts';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import { addPileFor } from '../edits/token-tables.ts';
import { ChoiceList } from '../fields/ChoiceList.tsx';
import { ColorField } from '../fields/ColorField.tsx';
import form from '../fields/Form.module.css';
import { IconField } from '../fields/IconField.tsx';
import { useAreas } from '../fields/use-areas.ts';
import { useWording } from '../fields/use-figures.ts';
import { WordingField } from '../fields/WordingField.tsx';
import styles from './Tables.module.css';
import { type KindProps, useKind } from './use-kind.ts';

/** No id is empty. */
const NONE = '';

function JoinFields({ joins, ...props }: KindProps & { readonly joins: Joins }): ReactNode {
  const t = useTranslations('editor.tables.token');
  const wording = useWording();
  const { table, change } = useKind(props);
  const { along = NONE, into = [], filled = [] } = joins;
  const areas = useAreas(along ? [along, ...into] : into);
  const set = (part: Joins): void => change((own) => Object.assign(own.joins ?? {}, part));
  const listed = (chosen: string[]): string[] | undefined => (chosen.length > 0 ? chosen : undefined);
  return (
    <div className={styles.nested}>
      <Select
        label={t('along')}
        value={along}
        options={[{ value: NONE, label: t('nowhere') }, ...areas]}
        onChange={(area) => set({ along: area || undefined })}
      />
      {areas.length > 0 && (
        <ChoiceList
          label={t('into')}
          options={areas}
          chosen={into}
          onChange={(chosen) => set({ into: listed(chosen) })}
        />
      )}
      <ChoiceList
        label={t('filled')}
        options={Object.keys(table.faces).map((value) => ({ value, label: wording.face(props.kind, value) }))}
        chosen={filled}
        onChange={(chosen) => set({ filled: listed(chosen) })}
      />
    </div>
  );
}

function PileField(props: KindProps): ReactNode {
  const t = useTranslations('editor.tables.token');
  const wording = useWording();
  const { of, table, path, change } = useKind(props);
  const { pile = SUPPLY_PILE } = table;
  const declared = new Map((of.scenario.overlays ?? []).flatMap(({ piles = {} }) => Object.entries(piles)));
  const options = [...new Set([SUPPLY_PILE, ...declared.keys(), pile])].map((value) => ({
    value,
    label: value === SUPPLY_PILE ? t('supply') : wording.titleOr(declared.get(value)?.title, value),
  }));
  function pick(picked: string): void {
    change((own, kind) => {
      if (picked === NONE) addPileFor(kind, t('ownPile', { token: wording.terms.token(props.kind) }));
      else own.pile = picked === SUPPLY_PILE ? undefined : picked;
    });
  }
  return (
    <>
      <div data-path={`${path}/pile`}>
        <Select
          label={t('pile')}
          value={pile}
          options={[...options, { value: NONE, label: t('newPile') }]}
          onChange={pick}
        />
      </div>
      {Object.hasOwn(of.overlay.piles ?? {}, pile) && (
        <WordingField
          label={t('pileTitle')}
          value={declared.get(pile)?.title}
          onChange={(title) => change((_, { overlay }) => Object.assign(overlay.piles?.[pile] ?? {}, { title }))}
        />
      )}
    </>
  );
}

/** Everything about a kind of token but its faces. */
export function TokenFields(props: KindProps): ReactNode {
  const t = useTranslations('editor.tables');
  const wording = useWording();
  const { of, table, path, change } = useKind(props);
  const set = (part: Partial<TokenTable>): void => change((own) => Object.assign(own, part));
  return (
    <div className={form.stack}>
      <WordingField
        label={t('columns.title')}
        help={t('token.from', { overlay: wording.text(of.overlay.title) })}
        value={table.title}
        onChange={(title) => set({ title })}
      />
      <div className={styles.looks}>
        <IconField label={t('columns.icon')} value={table.icon} onChange={(icon) => set({ icon })} />
        <ColorField label={t('columns.color')} value={table.color} onChange={(color) => set({ color })} />
      </div>
      <PileField {...props} />
      <div data-path={`${path}/joins`}>
        {(['faceDown', 'showValue'] as const).map((part) => (
          <Checkbox
            key={part}
            label={t(`token.${part}`)}
            checked={table[part] ?? false}
            onChange={(on) => set({ [part]: on || undefined })}
          />
        ))}
        <Checkbox
          label={t('token.joins')}
          checked={table.joins !== undefined}
          onChange={(on) => set({ joins: on ? {} : undefined })}
        />
        {table.joins && <JoinFields {...props} joins={table.joins} />}
      </div>
    </div>
  );
}
