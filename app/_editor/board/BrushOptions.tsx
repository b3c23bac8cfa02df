import { Expand, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactNode, useState } from 'react';
import { looksOf } from '../../../engine/picture/looks.ts';
import { RESOURCES } from '../../../scenario-schema/format/names.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Field } from '../../_ui/Field.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { addTag, setTagTitle, startingAreasOf } from '../edits/areas.ts';
import { type Brush, paint } from '../edits/brushes.ts';
import { addRegion } from '../edits/hexes.ts';
import type { Heading } from '../edits/motions.ts';
import { setStartingCards } from '../edits/pieces.ts';
import { roomBeside } from '../edits/spreads.ts';
import { useWording } from '../fields/use-figures.ts';
import { WordingField } from '../fields/WordingField.tsx';
import styles from './Panels.module.css';
import { HEADINGS } from './use-selection.ts';

const PLACE_KINDS = ['hex', 'corner', 'edge'] as const;

interface OptionsProps<Tool = Brush['tool']> {
  readonly brush: Brush & { readonly tool: Tool };
  readonly pick: (brush: Brush) => void;
}

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly onName: (name: string) => void;
}

function NameForm({ label, action, onName }: NameFormProps): ReactNode {
  const [name, setName] = useState('');
  function submit(event: FormEvent): void {
    event.preventDefault();
    onName(name.trim());
    setName('');
  }
  return (
    <form className={styles.name} onSubmit={submit}>
      <Field label={label} value={name} maxLength={60} autoComplete="off" onChange={setName} />
      <Button type="submit" icon={Plus} iconOnly>
        {action}
      </Button>
    </form>
  );
}

function GrowButtons({ brush }: Pick<OptionsProps, 'brush'>): ReactNode {
  const t = useTranslations('editor.board.grow');
  const { edit } = useEditing();
  const grow = (heading?: Heading): void =>
    edit(
      (file, layout) =>
        paint(file, layout, brush, ...roomBeside(Object.keys(layout.hexes).map(canonicalPlace), heading)),
      {},
    );
  return (
    <fieldset className={styles.buttons}>
      <legend>{t('title')}</legend>
      {(Object.keys(HEADINGS) as Heading[]).map((heading) => (
        <Button key={heading} size="small" icon={HEADINGS[heading].icon} iconOnly onClick={() => grow(heading)}>
          {t(heading)}
        </Button>
      ))}
      <Button size="small" icon={Expand} onClick={() => grow()}>
        {t('around')}
      </Button>
    </fieldset>
  );
}

function TagTitle({ tag }: { readonly tag: string }): ReactNode {
  const t = useTranslations('editor.board');
  const { scenario, edit } = useEditing();
  const terms = useTerms(scenario);
  return (
    <WordingField
      label={t('tagTitle')}
      value={scenario.tagTitles?.[tag]}
      placeholder={terms.region(tag)}
      onChange={(title) => edit((file) => setTagTitle(file, tag, title))}
    />
  );
}

function TokenOptions({ brush, pick }: OptionsProps<'token'>): ReactNode {
  const t = useTranslations('editor.board');
  const { scenario } = useEditing();
  const wording = useWording();
  const kind = brush.value;
  if (kind === undefined) return null;
  const faces = Object.keys(looksOf(scenario).tokens.get(kind)?.faces ?? {});
  return (
    <div className={styles.pair}>
      <Select
        label={t('placeOn')}
        value={brush.on}
        options={PLACE_KINDS.map((value) => ({ value, label: t(`placeKinds.${value}`) }))}
        onChange={(on) => pick({ ...brush, on })}
      />
      {faces.length > 1 && (
        <Select
          label={t('face')}
          value={brush.face ?? ''}
          options={[
            { value: '', label: t('anyFace') },
            ...faces.map((value) => ({ value, label: wording.face(kind, value) })),
          ]}
          onChange={(face) => pick({ ...brush, face: face || undefined })}
        />
      )}
    </div>
  );
}

function SeatOptions({ brush, pick }: OptionsProps<'piece'>): ReactNode {
  const t = useTranslations('editor.board');
  const terms = useTerms();
  const { layout, edit } = useEditing();
  const seats = Array.from({ length: Math.max(...layout.players) }, (_, value) => ({
    value,
    label: t('seatName', { number: value + 1, color: terms.seat(value) }),
  }));
  return (
    <>
      <Select label={t('seat')} value={brush.seat} options={seats} onChange={(seat) => pick({ ...brush, seat })} />
      <details className={styles.fold}>
        <summary>{t('hand', { color: terms.seat(brush.seat) })}</summary>
        <div className={styles.pair}>
          {RESOURCES.map((resource) => (
            <NumberField
              key={resource}
              label={terms.resource(resource)}
              value={layout.pieces?.[brush.seat]?.hand?.[resource] ?? 0}
              min={0}
              max={99}
              onChange={(count) => edit((_, each) => setStartingCards(each, brush.seat, resource, count))}
            />
          ))}
        </div>
      </details>
    </>
  );
}

/** What can be set or done with the brush in hand. */
export function BrushOptions({ brush, pick }: OptionsProps): ReactNode {
  const t = useTranslations('editor.board');
  const { scenario, edit } = useEditing();
  switch (brush.tool) {
    case 'terrain':
      return <GrowButtons brush={brush} />;
    case 'region':
      return (
        <NameForm
          label={t('regionName')}
          action={t('newRegion')}
          onName={(name) =>
            edit((_, layout) => pick({ tool: 'region', value: addRegion(layout, name || undefined) }), {})
          }
        />
      );
    case 'tag':
      return (
        <>
          {brush.value !== undefined && (
            <>
              <Checkbox label={t('tagOff')} checked={brush.off ?? false} onChange={(off) => pick({ ...brush, off })} />
              <TagTitle key={brush.value} tag={brush.value} />
            </>
          )}
          <NameForm
            label={t('tagName')}
            action={t('newTag')}
            onName={(name) => edit((file) => pick({ tool: 'tag', value: addTag(file, name) }), {})}
          />
        </>
      );
    case 'token':
      return <TokenOptions brush={brush} pick={pick} />;
    case 'piece':
      return <SeatOptions brush={brush} pick={pick} />;
    case 'start':
      return startingAreasOf(scenario).length === 0 && <p className="field-help">{t('startsAnywhere')}</p>;
    default:
      return null;
  }
}
