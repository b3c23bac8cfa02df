import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { Button } from '../../_ui/Button.tsx';
import { useEditing } from '../editing.ts';
import { setPart } from '../edits/records.ts';
import { droppingRulings } from '../edits/rulings.ts';
import { useWording } from '../fields/use-figures.ts';
import { isWithin } from '../pointers.ts';
import { useKept, useWorkbench } from '../workbench.ts';
import { applyTool, focusAfterTool, ItemTools, type Tool } from './ItemTools.tsx';
import { addStarter, STARTERS, type Starter } from './model/starters.ts';
import { type Pick, PickDialog } from './PickDialog.tsx';
import { RuleForm } from './RuleForm.tsx';
import { RuleSummary } from './RuleSummary.tsx';
import styles from './Rules.module.css';
import { FIRST_FIELD, useFocusAfter } from './use-focus.ts';

/** The rules of an overlay. Each is one line until it is unfolded. */
export function RuleList({ overlayIndex: index }: { readonly overlayIndex: number }): ReactNode {
  const t = useTranslations('editor.builder');
  const { scenario, edit } = useEditing();
  const { visited } = useWorkbench();
  const wording = useWording();
  const { overlays = [] } = scenario;
  const overlay = overlays[index];
  const { rules = [] } = overlay;
  const path = ['overlays', index, 'rules'];
  const full = overlays.flatMap((each) => each.rules ?? []).length >= LIMITS.rules;
  const [unfolded, setUnfolded] = useKept<readonly string[]>(`unfoldedRules/${overlay.id}`, []);
  const [adding, setAdding] = useState(false);
  const [frame, focusAfter] = useFocusAfter<HTMLDivElement>();
  const unfold = (id: string, open = true): void =>
    setUnfolded((ids) => [...ids.filter((each) => each !== id), ...(open ? [id] : [])]);

  const visit = useEffectEvent((pointer: string): void => {
    const rule = rules.find((_, position) => isWithin(pointer, pointerOf([...path, position])));
    if (rule) unfold(rule.id);
  });
  useEffect(() => visited && visit(visited.path), [visited]);

  function add(starter: Starter): void {
    setAdding(false);
    focusAfter(`> ol > li:last-child ${FIRST_FIELD}`);
    const chest = t('chest');
    edit((file) => {
      if (!file.overlays) return;
      const id = addStarter(file, file.overlays[index], starter, {
        title: t(`starters.${starter}.title`),
        text: ({ area, kind }) =>
          t(`starters.${starter}.text`, {
            inArea: String(area !== undefined),
            area: area ? wording.area(area) : '',
            token: kind ? wording.terms.token(kind) : chest,
          }),
        chest,
        chestFace: t('chestFace'),
      });
      unfold(id);
    });
  }

  function apply(tool: Tool, position: number): void {
    const rule = rules[position];
    const copy: Rule = {
      ...rule,
      id: idFrom(
        rule.id,
        rules.map(({ id }) => id),
      ),
    };
    const changed = applyTool(rules, position, tool, copy);
    focusAfter(...focusAfterTool(position, tool));
    const kept = changed.length > 0 ? changed : undefined;
    edit((file) => droppingRulings(file, () => file.overlays && setPart(file.overlays[index], 'rules', kept)));
  }

  const picks = (): Pick[] =>
    STARTERS.map((starter) => ({
      key: starter,
      heading: t(starter === 'empty' ? 'fromNothing' : 'fromStarter'),
      label: t(`starters.${starter}.title`),
      help: t(`starters.${starter}.help`),
      pick: (): void => add(starter),
    }));

  return (
    <div ref={frame} className={styles.list} data-path={pointerOf(path)}>
      {rules.length > 0 && (
        <ol>
          {rules.map((rule, position) => {
            const at = [...path, position];
            const open = unfolded.includes(rule.id);
            const title = wording.titleOr(rule.title ?? ('action' in rule ? rule.action : undefined), rule.id);
            return (
              <li key={position} className={styles.rule} aria-label={title} data-path={pointerOf(at)}>
                <div className={styles.bar}>
                  <RuleSummary {...{ rule, title, open }} path={at} onToggle={() => unfold(rule.id, !open)} />
                  <ItemTools
                    name={title}
                    index={position}
                    count={rules.length}
                    full={full}
                    onUse={(tool) => apply(tool, position)}
                  />
                </div>
                {open && <RuleForm rule={rule} overlay={overlay} path={at} onRenamed={unfold} />}
              </li>
            );
          })}
        </ol>
      )}
      <div>
        <Button icon={Plus} data-add-rule disabled={full} onClick={() => setAdding(true)}>
          {t('addRule')}
        </Button>
        {full && <p>{t('tooMany', { limit: LIMITS.rules })}</p>}
      </div>
      <PickDialog open={adding} title={t('addRule')} picks={picks} onClose={() => setAdding(false)} />
    </div>
  );
}
