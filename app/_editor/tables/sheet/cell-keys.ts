import type { KeyboardEvent } from 'react';

const CONTROLS = ':is(input, select, button):not(:scope dialog *)';

function controlsOf(row: Element | null | undefined): HTMLElement[] {
  return [...(row?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

export function focusRow(row: Element | null | undefined): void {
  controlsOf(row)[0]?.focus();
}

/** Left and right move the caret while it has somewhere to go. A cell that has just been entered is all selected. */
function leavesSideways(control: HTMLElement, by: number): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'text') return true;
  const { selectionStart: start, selectionEnd: end, value } = control;
  return (start === 0 && end === value.length) || (start === end && start === (by < 0 ? 0 : value.length));
}

function stepOf(
  { key, shiftKey }: KeyboardEvent,
  control: HTMLElement,
): readonly [down: number, right: number] | undefined {
  if (key === 'Enter') return control instanceof HTMLButtonElement ? undefined : [shiftKey ? -1 : 1, 0];
  if (shiftKey) return undefined;
  if (key === 'ArrowDown' || key === 'ArrowUp') return [key === 'ArrowUp' ? -1 : 1, 0];
  const by = key === 'ArrowLeft' ? -1 : 1;
  return (key === 'ArrowLeft' || key === 'ArrowRight') && leavesSideways(control, by) ? [0, by] : undefined;
}

/** Arrows and Enter move between a table's cells, as Tab does by itself. F2 puts the caret at the end of one. */
export function moveByKey(event: KeyboardEvent<HTMLTableSectionElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
  const control = event.target as HTMLElement;
  const grid = [...event.currentTarget.rows].map(controlsOf);
  const row = grid.findIndex((controls) => controls.includes(control));
  if (row < 0) return;
  if (event.key === 'F2' && control instanceof HTMLInputElement && control.type === 'text') {
    control.setSelectionRange(control.value.length, control.value.length);
  }
  const step = stepOf(event, control);
  if (!step) return;
  event.preventDefault();
  grid[row + step[0]]?.[grid[row].indexOf(control) + step[1]]?.focus();
}
