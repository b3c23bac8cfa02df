import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { RULING_TOPICS, type Ruling } from '../../../scenario-schema/format/ruling.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { Button } from '../../_ui/Button.tsx';
import { useEditing } from '../editing.ts';
import { setOverlayPart } from '../edits/overlay-parts.ts';
import { setScenarioPart } from '../edits/settings.ts';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { isWithin } from '../pointers.ts';
import { useWorkbench } from '../workbench.ts';
import { RulingFields, type SubjectChoice } from './RulingFields.tsx';
import { subjectOf } from './subjects.ts';

/** An overlay is offered only its own rules and tokens, so that it can be taken to another scenario. */
function useSubjectChoices(overlayIndex?: number): (ruling: Ruling) => SubjectChoice[] {
  const t = useTranslations('editor.rulings');
  const { overlays = [] } = useEditing().scenario;
  const w = useWording();
  const own = overlayIndex === undefined ? undefined : overlays[overlayIndex];
  const choicesIn = (offered: typeof overlays): SubjectChoice[] =>
    offered.flatMap(({ id, rules = [], tokens = {} }): SubjectChoice[] => [
      ...rules.map((rule) => ({
        value: `rule:${id}/${rule.id}` as const,
        label: t('rule', { title: w.rule(`${id}/${rule.id}`) }),
      })),
      ...Object.entries(tokens).map(([kind, { title }]) => ({
        value: `token:${kind}` as const,
        label: t('token', { title: w.titleOr(title, kind) }),
      })),
    ]);
  const all = choicesIn(overlays);
  const offered: SubjectChoice[] = [
    { value: '', label: t('general') },
    ...RULING_TOPICS.map((topic) => ({ value: `topic:${topic}` as const, label: t(`topics.${topic}`) })),
    ...(own ? choicesIn([own]) : all),
  ];
  return (ruling) => {
    const value = subjectOf(ruling, own?.id);
    if (offered.some((choice) => choice.value === value)) return offered;
    return [...offered, all.find((choice) => choice.value === value) ?? { value, label: t('unknown') }];
  };
}

/** The rulings of an overlay or, without `overlayIndex`, of the scenario. */
export function RulingList({ overlayIndex }: { readonly overlayIndex?: number }): ReactNode {
  const t = useTranslations('editor.rulings');
  const { scenario, edit } = useEditing();
  const { visited } = useWorkbench();
  const w = useWording();
  const choicesFor = useSubjectChoices(overlayIndex);
  const frame = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<readonly string[]>([]);
  const overlay = overlayIndex === undefined ? undefined : scenario.overlays?.[overlayIndex];
  const { rulings = [] } = overlay ?? scenario;
  const listPath = overlayIndex === undefined ? ['rulings'] : ['overlays', overlayIndex, 'rulings'];

  function change(alter: (list: Ruling[]) => unknown): void {
    edit((file) => {
      const holder = overlayIndex === undefined ? undefined : file.overlays?.[overlayIndex];
      const list = (holder ?? file).rulings ?? [];
      alter(list);
      if (holder) setOverlayPart(holder, 'rulings', list);
      else setScenarioPart(file, 'rulings', list.length > 0 ? list : undefined);
    });
  }
  const focus = (selector: string): void =>
    void requestAnimationFrame(() => frame.current?.querySelector<HTMLElement>(selector)?.focus());
  const unfold = (id: string, open: boolean): void =>
    setOpened((ids) => [...ids.filter((other) => other !== id), ...(open ? [id] : [])]);
  function add(): void {
    const taken = rulings.map(({ id }) => id);
    const id = idFrom('ruling', taken);
    change((list) => list.push({ id, mark: 'ruling' }));
    unfold(id, true);
    focus('details:last-of-type select');
  }
  function remove(index: number): void {
    change((list) => list.splice(index, 1));
    focus('[data-add-ruling]');
  }

  return (
    <div ref={frame} className={form.stack} data-path={pointerOf(listPath)}>
      <p className="field-help">{t('about')}</p>
      <div>
        {rulings.map((ruling, index) => {
          const path = [...listPath, index];
          const open = opened.includes(ruling.id);
          const choices = choicesFor(ruling);
          const subject = subjectOf(ruling, overlay?.id);
          const name = w.text(ruling.title) || choices.find(({ value }) => value === subject)?.label;
          return (
            <details
              key={index}
              className={form.fold}
              open={open}
              data-path={pointerOf(path)}
              onToggle={({ currentTarget }) => unfold(ruling.id, currentTarget.open)}
            >
              <summary>
                {name} <span className={form.aside}>{t(`marks.${ruling.mark}`)}</span>
              </summary>
              {(open || isWithin(visited?.path, pointerOf(path))) && (
                <RulingFields
                  {...{ ruling, path, choices }}
                  overlayId={overlay?.id}
                  change={(alter) => change((list) => alter(list[index]))}
                  onRemove={() => remove(index)}
                />
              )}
            </details>
          );
        })}
      </div>
      <div>
        <Button size="small" icon={Plus} disabled={rulings.length >= LIMITS.rules} data-add-ruling onClick={add}>
          {t('add')}
        </Button>
      </div>
    </div>
  );
}
