import { useEffect, useMemo, useState } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { shapeOf } from '../../../scenario-schema/read/shape-of.ts';
import { letterOf } from '../board/keys.ts';
import type { Editing } from '../editing.ts';
import { editJson } from './json-patch.ts';
import type { TextHistory } from './text-history.ts';

function focusedTextField(): HTMLElement | undefined {
  const { activeElement } = document;
  const isField = activeElement?.matches('textarea, input:not([type="checkbox"], [type="radio"])');
  return isField ? (activeElement as HTMLElement) : undefined;
}

/** The text as the visual tools see it. Undefined until it has once had the shape of a scenario. */
export function useVisualEditing(history: TextHistory, text: string): Editing | undefined {
  const shaped = useMemo(() => shapeOf(text), [text]);
  const [lastGood, setLastGood] = useState(shaped);
  if (shaped && shaped !== lastGood) setLastGood(shaped);
  const [picked, pickLayout] = useState(0);
  const scenario = shaped ?? lastGood;
  if (!scenario) return undefined;
  const layoutIndex = Math.min(picked, scenario.layouts.length - 1);
  return {
    scenario,
    layoutIndex,
    layout: scenario.layouts[layoutIndex],
    readOnly: !shaped,
    pickLayout,
    // All the typing in one field is one gesture.
    edit: (change, gesture = focusedTextField()): void => {
      if (!shaped) return;
      history.change(
        editJson<Scenario>(history.text, (value) => change(value, value.layouts[layoutIndex])),
        gesture,
      );
    },
  };
}

/** A search, or a name that is yet to be submitted, is not in the document. */
function hasOwnUndo(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('.find-widget')) return true;
  const isApart = target instanceof HTMLInputElement && target.matches('form *, [type=search], [role=combobox]');
  return isApart && (target.value !== '' || target.closest('dialog') !== null);
}

/** Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y reach the one history from anywhere, before a field or Monaco can use its own. */
export function useUndoKeys(history: TextHistory): void {
  useEffect(() => {
    function travel(event: KeyboardEvent): void {
      const letter = letterOf(event);
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (letter !== 'Z' && letter !== 'Y')) return;
      if (hasOwnUndo(event.target)) return;
      event.preventDefault();
      event.stopPropagation();
      // Leaving a field makes it drop what was half typed, and show the document again.
      const field = focusedTextField();
      field?.blur();
      if (letter === 'Y' || event.shiftKey) history.redo();
      else history.undo();
      field?.focus();
    }
    addEventListener('keydown', travel, true);
    return (): void => removeEventListener('keydown', travel, true);
  }, [history]);
}
