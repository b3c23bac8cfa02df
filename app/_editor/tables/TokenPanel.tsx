import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Figures } from '../../../engine/setup/figures.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { sumOf } from '../../../scenario-schema/read/region-totals.ts';
import { TokenIcon } from '../../_board/drawings.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { faceCountOf, setFaceCount } from '../edits/overlays.ts';
import { kindOf } from '../edits/placements.ts';
import { FigureField } from '../fields/FigureField.tsx';
import styles from '../fields/Form.module.css';
import { figuresFor, useWording } from '../fields/use-figures.ts';

interface TokenProps {
  readonly overlay: Overlay;
  readonly overlayIndex: number;
  readonly kind: string;
}

/** The count of each face of one kind of token. */
function FaceCounts({ overlay, overlayIndex, kind }: TokenProps): ReactNode {
  const { scenario, edit } = useEditing();
  const wording = useWording();
  return (
    <ul className={styles.lines}>
      {Object.keys(overlay.tokens?.[kind]?.faces ?? {}).map((face) => (
        <li key={face}>
          <span aria-hidden>{wording.face(kind, face)}</span>
          <FigureField
            label={wording.face(kind, face)}
            hideLabel
            value={faceCountOf(scenario, overlay, { kind, face })}
            resolve={({ faces }: Figures) => faces.find((each) => each.kind === kind && each.id === face)?.count}
            min={0}
            max={LIMITS.tokens}
            onChange={(count) =>
              edit((file) => file.overlays && setFaceCount(file, file.overlays[overlayIndex], { kind, face }, count))
            }
          />
        </li>
      ))}
    </ul>
  );
}

export function TokenPanel(props: TokenProps): ReactNode {
  const { kind } = props;
  const t = useTranslations('editor.tables');
  const { scenario, layout, layoutIndex } = useEditing();
  const { terms } = useWording();
  const faces = figuresFor(scenario).findLast((each) => each.layoutIndex === layoutIndex)?.faces;
  const count = faces && sumOf(faces.map((face) => (face.kind === kind ? face.count : 0)));
  const placed = Object.values(layout.tokens ?? {})
    .flat()
    .filter((token) => kindOf(token) === kind).length;
  const title = (
    <span className={styles.titled}>
      <TokenIcon kind={kind} faceUp scenario={scenario} />
      {terms.token(kind)}
    </span>
  );
  const total = count !== undefined && (
    <p role="status" className={styles.total} data-fit={count < placed ? 'short' : 'even'}>
      {t(count < placed ? 'tokensShort' : 'tokens', { count, placed })}
    </p>
  );
  return (
    <Panel title={title} actions={total}>
      <FaceCounts {...props} />
    </Panel>
  );
}
