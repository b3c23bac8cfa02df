import { Braces } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type HexSpec, isFaceDown } from '../../../scenario-schema/format/layout.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { START_TAG, tagsOf } from '../edits/areas.ts';
import { type Brush, paint, targetsOf } from '../edits/brushes.ts';
import { keyOfPlace } from '../edits/records.ts';
import { useWorkbench } from '../workbench.ts';
import styles from './Panels.module.css';
import { usePalettes } from './use-palettes.tsx';

const NO_BRUSHES = {};
const MIXED = -1;

interface InspectorProps {
  readonly board: Board;
  /** At least one. */
  readonly hexes: readonly string[];
}

/** The selected hexes as a form. Each field paints them all with a brush, so the tables follow as they do then. */
export function Inspector({ board, hexes }: InspectorProps): ReactNode {
  const t = useTranslations('editor.board.inspector');
  const { show } = useWorkbench();
  const { scenario, layout, layoutIndex, edit } = useEditing();
  const terms = useTerms(scenario);
  const palettes = usePalettes(NO_BRUSHES);
  const producing = new Set(targetsOf(scenario, layoutIndex, { tool: 'number' }));
  const numbered = hexes.filter((hex) => producing.has(hex));
  const specsOf = (places: readonly string[]): HexSpec[] => places.map((place) => board.hexes.get(place) ?? {});
  const apply = (brush: Brush, places = hexes): void => edit((file, each) => paint(file, each, brush, ...places), {});

  function menu(tool: 'terrain' | 'number' | 'region', places = hexes): ReactNode {
    const swatches = palettes[tool];
    const chosen = swatches.findIndex(({ brush }) => specsOf(places).every((hex) => hex[tool] === brush.value));
    const options = swatches.map(({ label }, value) => ({ value, label }));
    return (
      <Select
        label={t(tool)}
        value={chosen}
        options={chosen === MIXED ? [{ value: MIXED, label: t('mixed'), disabled: true }, ...options] : options}
        onChange={(index) => apply(swatches[index].brush, places)}
      />
    );
  }

  function tick(
    label: string,
    holds: (hex: HexSpec) => unknown,
    brushFor: (on: boolean) => Brush,
    places = hexes,
  ): ReactNode {
    const count = specsOf(places).filter(holds).length;
    const isAll = count === places.length;
    const text = isAll || count === 0 ? label : t('some', { label, count, total: places.length });
    return <Checkbox label={text} checked={isAll} onChange={(on) => apply(brushFor(on), places)} />;
  }

  const tags = tagsOf(scenario).filter((tag) => tag !== START_TAG);
  const path = `/layouts/${layoutIndex}/hexes/${keyOfPlace(layout.hexes, hexes[0])}`;
  return (
    <section className={styles.inspector} aria-label={t('label')}>
      <header>
        <h2>{t('title', { count: hexes.length, hex: labelHexes(board.hexes.keys()).get(hexes[0]) ?? '' })}</h2>
        <Button size="small" variant="quiet" icon={Braces} onClick={() => show('json', { path })}>
          {t('showInJson')}
        </Button>
      </header>
      <div className={styles.pair}>
        {menu('terrain')}
        {numbered.length > 0 && menu('number', numbered)}
        {menu('region')}
      </div>
      <div>
        {tick(
          t('faceDown'),
          (hex) => isFaceDown(layout, hex),
          (on) => ({ tool: 'faceDown', value: on ? 'hexDown' : 'hexUp' }),
        )}
        {numbered.length > 0 &&
          tick(
            t('numberFaceDown'),
            (hex) => hex.numberFaceDown,
            (on) => ({ tool: 'faceDown', value: on ? 'numberDown' : 'numberUp' }),
            numbered,
          )}
        {tags.map((value) => (
          <div key={value}>
            {tick(
              t('tag', { tag: terms.region(value) }),
              (hex) => hex.tags?.includes(value),
              (on) => ({ tool: 'tag', value, off: !on }),
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
