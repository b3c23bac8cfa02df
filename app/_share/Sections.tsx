import { useTranslations } from 'next-intl';
import { type ComponentType, type ReactNode, useMemo, useState } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { writeLink } from '../../scenario-schema/share/link.ts';
import { useText } from '../_i18n/use-text.ts';
import { PrintSection } from '../_print/PrintSection.tsx';
import { freshSeed } from '../_table/setup/SeedField.tsx';
import { type ChosenTable, TableFields } from '../_table/setup/TableFields.tsx';
import { nearestTable } from '../_table/sitting.ts';
import type { Source } from '../_ui/source.ts';
import { Tabs } from '../_ui/Tabs.tsx';
import { FileSection } from './FileSection.tsx';
import { Fingerprint } from './Fingerprint.tsx';
import { LinkSection } from './link/LinkSection.tsx';
import { PioneersSection } from './pioneers/PioneersSection.tsx';
import styles from './Share.module.css';
import type { ShareData } from './share-data.ts';
import type { SectionProps, Subject } from './shared.ts';

/** The ways of sharing, in the order of their tabs. Each is named in `share.sections`. */
const SECTIONS = {
  link: LinkSection,
  file: FileSection,
  print: PrintSection,
  pioneers: PioneersSection,
} satisfies Record<string, ComponentType<SectionProps>>;

type SectionId = keyof typeof SECTIONS;

interface SectionsProps {
  readonly subject: Subject;
  readonly scenario: Scenario;
  readonly text: string;
  readonly bundled: ShareData['bundled'];
}

export function Sections({ subject, scenario, text, bundled }: SectionsProps): ReactNode {
  const t = useTranslations('share');
  const textOf = useText();
  const [selected, setSelected] = useState<SectionId>('link');
  const [firstSeed] = useState(() => subject.table?.seed || freshSeed());
  const [typed, setTyped] = useState<ChosenTable>({ ...nearestTable(scenario, subject.table ?? {}), seed: firstSeed });
  const table = useMemo(() => ({ ...typed, seed: typed.seed.trim() || firstSeed }), [typed, firstSeed]);
  const fingerprint = useMemo(() => fingerprintOf(scenario), [scenario]);
  const source = useMemo((): Source => {
    const id = bundled[fingerprint];
    if (id !== undefined) return { scenario: id };
    return 'text' in subject && subject.draft ? { draft: subject.draft } : { link: writeLink(scenario) };
  }, [bundled, fingerprint, subject, scenario]);

  const chooser = (
    <fieldset className={styles.chooser}>
      <legend className="visually-hidden">{t('table')}</legend>
      <TableFields scenario={scenario} table={typed} onChange={(part) => setTyped({ ...typed, ...part })} />
    </fieldset>
  );
  const Section: ComponentType<SectionProps> = SECTIONS[selected];
  const tabs = (Object.keys(SECTIONS) as SectionId[]).map((id) => ({ id, label: t(`sections.${id}`) }));
  return (
    <div className={styles.sharing}>
      <p className={styles.subject}>
        <strong>{textOf(scenario.title)}</strong> <Fingerprint code={fingerprint} />
      </p>
      <Tabs label={t('ways')} tabs={tabs} selected={selected} onSelect={setSelected}>
        <div className={styles.stack}>
          <Section
            {...{ scenario, text, fingerprint, source, table, chooser }}
            tableGiven={Boolean(subject.table?.seed)}
          />
        </div>
      </Tabs>
    </div>
  );
}
