import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Figures } from '../../../engine/setup/figures.ts';
import { KEY } from '../../../scenario-schema/convert/table.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { TokenIcon } from '../../_board/drawings.tsx';
import { EffectList } from '../builder/EffectList.tsx';
import { useEditing } from '../editing.ts';
import { faceCountOf } from '../edits/overlays.ts';
import { faceRows, fitTokens, removeFace, setCountOfFace, setFaceRows, tokenTotals } from '../edits/token-tables.ts';
import { FigureField } from '../fields/FigureField.tsx';
import form from '../fields/Form.module.css';
import { figureByPlayers, useWording } from '../fields/use-figures.ts';
import { WordingField } from '../fields/WordingField.tsx';
import { Sheet } from './sheet/Sheet.tsx';
import { FitButton, Verdict } from './Total.tsx';
import { useColumns } from './use-columns.ts';
import { type KindProps, useKind } from './use-kind.ts';

const COUNTS = { min: 0, max: LIMITS.tokens };
const VALUES = { min: -1_000_000, max: 1_000_000 };

function resolver(kind: string, face: string, part: string): (figures: Figures) => unknown {
  return ({ faces }) =>
    faces.find((each) => each.kind === kind && each.id === face)?.[part === 'count' ? 'count' : 'value'];
}

/** What a row has no room for: translations, figures by player count, and effects. */
function FaceForm({ face, ...props }: KindProps & { readonly face: string }): ReactNode {
  const { overlayIndex, kind } = props;
  const t = useTranslations('editor.tables');
  const { of, table, change } = useKind(props);
  const count = faceCountOf(of.scenario, of.overlay, { kind, face });
  const { text, value = 0 } = table.faces[face];
  const [hasExpression] = useState(typeof count === 'string' || typeof value === 'string');
  const at = ['overlays', overlayIndex, 'tokens', kind, 'faces', face];
  return (
    <div className={form.stack}>
      <WordingField
        label={t('columns.text')}
        value={text}
        onChange={(wording) => change(({ faces }) => Object.assign(faces[face], { text: wording }))}
      />
      <EffectList optional label={t('token.effects')} path={[...at, 'do']} />
      <details className={form.fold} open={hasExpression}>
        <summary>{t('token.figures')}</summary>
        <div className={form.stack}>
          <FigureField
            label={t('columns.count')}
            splittable
            {...COUNTS}
            path={[...at, 'count']}
            value={count}
            resolve={resolver(kind, face, 'count')}
            onChange={(figure) => change((_, own) => setCountOfFace(own, face, figure))}
          />
          <FigureField
            label={t('columns.value')}
            splittable
            {...VALUES}
            path={[...at, 'value']}
            value={value}
            resolve={resolver(kind, face, 'value')}
            onChange={(figure) => change(({ faces }) => Object.assign(faces[face], { value: figure }))}
          />
        </div>
      </details>
    </div>
  );
}

/** Against the board, at the player count of this layout that is worst off. */
function TokenTotal(props: KindProps): ReactNode {
  const { kind } = props;
  const t = useTranslations('editor.tables.token');
  const { scenario, layout } = useEditing();
  const { of, table, change } = useKind(props);
  const counts = Object.keys(table.faces).map((face): [string, number] => {
    const written = faceCountOf(scenario, of.overlay, { kind, face });
    if (typeof written === 'number') return [face, written];
    const worked = figureByPlayers(scenario, resolver(kind, face, 'count'));
    return [face, Math.min(...layout.players.map((players) => worked.get(players) ?? Number.NaN))];
  });
  if (counts.some(([, count]) => Number.isNaN(count))) return null;
  const totals = tokenTotals(layout, kind, new Map(counts));
  const { count, placed, lacking } = totals;
  const verdict = count < placed ? 'short' : lacking.size > 0 ? 'faceShort' : 'total';
  return (
    <>
      <Verdict fit={verdict === 'total' ? 'even' : 'short'}>{t(verdict, { count, placed })}</Verdict>
      {placed > 0 && <FitButton fits={lacking.size === 0} onFit={() => change((_, own) => fitTokens(own, totals))} />}
    </>
  );
}

export function FaceSheet(props: KindProps): ReactNode {
  const { kind } = props;
  const t = useTranslations('editor.tables.token');
  const locale = useLocale();
  const columns = useColumns();
  const wording = useWording();
  const { of, path, within } = useKind(props);
  const { scenario } = of;
  const rows = faceRows(of, locale);
  const options = (scenario.overlays ?? []).flatMap((overlay) => Object.keys(overlay.options ?? {}));
  return (
    <Sheet
      title={t('faces')}
      fullTitle={t('facesOf', { token: wording.terms.token(kind) })}
      path={`${path}/faces`}
      folds
      columns={[
        { ...columns.named('text'), type: 'text' },
        { ...columns.named('count'), type: 'whole', ...COUNTS, options, required: true },
        { ...columns.named('value'), type: 'whole', ...VALUES, options },
        ...columns.looks,
        { ...columns.named('effects'), type: 'effects' },
        ...columns.unseen('text', rows),
      ]}
      rows={rows.map((cells) => {
        const key = String(cells[KEY]);
        const label = wording.face(kind, key);
        const at = `${path}/faces/${key}`;
        return {
          key,
          label,
          hideLabel: true,
          note: cells.text && cells.text !== label ? label : undefined,
          picture: <TokenIcon {...{ kind, scenario }} face={key} size={32} />,
          path: at,
          cellPaths: { text: `${at}/text`, count: `${at}/count`, value: `${at}/value`, effects: `${at}/do` },
          cells,
          worked: (part) => figureByPlayers(scenario, resolver(kind, key, part)),
        };
      })}
      apply={(given, { scenario: file, whole }) => setFaceRows(within(file), given, locale, whole)}
      adding={{ label: t('addFace'), row: {} }}
      remove={(file, face) => removeFace(within(file), face)}
      details={(face) => <FaceForm {...props} face={face} />}
    >
      <TokenTotal {...props} />
    </Sheet>
  );
}
