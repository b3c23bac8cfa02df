import { expect, it } from 'vitest';
import { TextHistory } from './text-history.ts';

it('makes one step of one gesture', () => {
  const history = new TextHistory('a');
  const drag = {};
  history.change('b', drag);
  history.change('c', drag);
  history.change('d');
  history.undo();
  expect(history.text).toBe('c');
  history.undo();
  expect(history.getState()).toEqual({ text: 'a', canUndo: false, canRedo: true });
  history.redo();
  expect(history.text).toBe('c');
});

it('starts a new step when a gesture goes on after an undo', () => {
  const history = new TextHistory('a');
  const typing = {};
  history.change('b', typing);
  history.undo();
  history.change('c', typing);
  expect(history.getState()).toEqual({ text: 'c', canUndo: true, canRedo: false });
});

it('leaves no trace of a canceled gesture, or of one that ends where it began', () => {
  const history = new TextHistory('a');
  history.change('b');
  history.undo();
  const [canceled, circular] = [{}, {}];
  history.change('x', canceled);
  history.cancel(canceled);
  history.change('y', circular);
  history.change('a', circular);
  expect(history.getState()).toEqual({ text: 'a', canUndo: false, canRedo: true });
  history.redo();
  expect(history.text).toBe('b');
});

it('cancels nothing for a gesture that changed nothing', () => {
  const history = new TextHistory('a');
  history.change('b');
  history.cancel({});
  expect(history.text).toBe('b');
});
