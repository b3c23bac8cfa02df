import { useTranslations } from 'next-intl';
import type { TableFault } from '../../../../scenario-schema/convert/table.ts';
import { LIMITS } from '../../../../scenario-schema/format/limits.ts';

const LONGEST_QUOTE = 40;

/** Words what is wrong with a table, and where. */
export function useFaultText(): (fault: TableFault) => string {
  const t = useTranslations('editor.tables.fault');
  return ({ cause, row, cell, text = '', suggestion, values }) => {
    const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    const limits = { rows: LIMITS.names, megabytes: LIMITS.bytes / 2 ** 20 };
    const what = t(cause, { text: quoted, min: 0, max: 0, first: 0, ...limits, ...values });
    const fault = suggestion ? t('suggested', { fault: what, suggestion }) : what;
    if (row === undefined) return fault;
    return cell ? t('atCell', { row, cell, fault }) : t('atRow', { row, fault });
  };
}
