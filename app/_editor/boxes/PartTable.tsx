import { Check, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { CoverageLine } from '../../../engine/analysis/boxes/coverage.ts';
import { FigureView } from '../../_reference/FigureView.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { useEditing } from '../editing.ts';
import styles from './Boxes.module.css';
import { useBoxWords } from './use-box-words.ts';

/** The lines of one group of parts. */
export function PartTable({ lines }: { readonly lines: readonly CoverageLine[] }): ReactNode {
  const t = useTranslations('editor.boxes');
  const { scenario } = useEditing();
  const words = useBoxWords();

  function notesOn({ missing, owned, suppliers, twoFaced, assumed }: CoverageLine): string[] {
    const source =
      suppliers.length > 0
        ? t('from', { boxes: words.boxes(suppliers, 'disjunction') })
        : t(owned > 0 ? 'moreThanBoxes' : 'inNoBox');
    return [
      missing > 0 ? source : [],
      twoFaced > 0 ? t('twoFaced', { count: twoFaced }) : [],
      assumed ? t('assumed') : [],
    ].flat();
  }

  const title = words.group(lines[0].need.group);
  return (
    <table className={styles.parts} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t('columns.needed')}</th>
          <th scope="col">{t('columns.owned')}</th>
          <th scope="col">{t('columns.status')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => {
          const { text, figure } = words.part(line.need);
          return (
            <tr key={line.need.key} data-short={line.missing > 0}>
              <th scope="row">
                <span className={styles.part}>
                  {figure && <FigureView figure={figure} scenario={scenario} />}
                  <span>
                    {text}
                    {notesOn(line).map((note) => (
                      <small key={note}>{note}</small>
                    ))}
                  </span>
                </span>
              </th>
              <td>{line.needed}</td>
              <td>{line.owned}</td>
              <td>
                {line.missing > 0 ? <Icon of={TriangleAlert} /> : <Icon of={Check} label={t('enough')} />}
                {line.missing > 0 && ` ${line.missing}`}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
