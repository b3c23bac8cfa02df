import { Coins, Hexagon, Layers, type LucideIcon, Mountain, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { addRegion } from '../edits/hexes.ts';
import form from '../fields/Form.module.css';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';
import { useKept, useWorkbench, type Visit } from '../workbench.ts';
import { HarborPanel } from './HarborPanel.tsx';
import { RegionPanel } from './RegionPanel.tsx';
import { BankSheet, CostSheet, DeckSheet, PieceSheet } from './SupplySheets.tsx';
import styles from './Tables.module.css';
import { TerrainPanel } from './TerrainPanel.tsx';
import { NewTokenPanel, TokenPanel } from './TokenPanel.tsx';

function Regions(): ReactNode {
  const t = useTranslations('editor.tables');
  const { layout, layoutIndex, edit } = useEditing();
  return (
    <div className={form.columns}>
      {Object.entries(layout.regions ?? {}).map(([id, region]) => (
        <RegionPanel key={`${layoutIndex}/${id}`} id={id} region={region} />
      ))}
      <div className={form.stack}>
        <HarborPanel key={layoutIndex} />
        <p className="field-help">{t('regionsHelp')}</p>
        <div>
          <Button icon={Plus} onClick={() => edit((_, board) => addRegion(board))}>
            {t('addRegion')}
          </Button>
        </div>
      </div>
    </div>
  );
}

function Tokens(): ReactNode {
  const { overlays = [] } = useEditing().scenario;
  return (
    <>
      {overlays.flatMap(({ tokens = {} }, overlayIndex) =>
        Object.keys(tokens).map((kind) => <TokenPanel key={`${overlayIndex}/${kind}`} {...{ overlayIndex, kind }} />),
      )}
      <NewTokenPanel />
    </>
  );
}

function Supplies(): ReactNode {
  const t = useTranslations('editor.tables.parts');
  return (
    <Panel title={t('supplies')}>
      <div className={styles.supplies}>
        <CostSheet />
        <PieceSheet />
        <BankSheet />
        <DeckSheet />
      </div>
    </Panel>
  );
}

type Part = 'regions' | 'tokens' | 'terrains' | 'supplies';

/** `holds` matches the paths that a part edits. */
const PARTS: Record<Part, { readonly icon: LucideIcon; readonly View: ComponentType; readonly holds: RegExp }> = {
  regions: { icon: Hexagon, View: Regions, holds: /^\/layouts/ },
  tokens: { icon: Coins, View: Tokens, holds: /^\/overlays\/\d+\/tokens/ },
  terrains: { icon: Mountain, View: TerrainPanel, holds: /^\/overlays\/\d+\/terrains/ },
  supplies: { icon: Layers, View: Supplies, holds: /^\/settings/ },
};
const PART_IDS = Object.keys(PARTS) as Part[];

export function TablesTab(): ReactNode {
  const t = useTranslations('editor.tables');
  const { visited } = useWorkbench();
  const [part, setPart] = useKept<Part>('tables.part', 'regions');
  const [followed, follow] = useState<Visit>();
  if (visited !== followed) {
    follow(visited);
    setPart(PART_IDS.find((id) => PARTS[id].holds.test(visited?.path ?? '')) ?? part);
  }
  const { View } = PARTS[part];
  return (
    <div className={form.stack}>
      <div className={styles.bar}>
        <nav aria-label={t('partsLabel')} className={form.parts}>
          {PART_IDS.map((id) => (
            <Button key={id} size="small" icon={PARTS[id].icon} aria-pressed={id === part} onClick={() => setPart(id)}>
              {t(`parts.${id}`)}
            </Button>
          ))}
        </nav>
        {(part === 'regions' || part === 'tokens') && <LayoutSelect />}
      </div>
      <View />
      <p className="field-help">{t('help')}</p>
    </div>
  );
}
