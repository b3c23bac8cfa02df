/** What stands for Pioneers' rules in a scenario: overlays of the library, and tags. */

export const EVEN_BONUS = 'island-points';
export const RISING_BONUS = 'island-ladder';
/** The options of `RISING_BONUS`, in the order of the islands. The last one repeats. */
export const RISING_STEPS = ['first', 'second', 'third', 'later'] as const;
export const CLOSED_CORNERS = 'closed-corners';
export const CLOSED_MARKER = 'closed';

/** The land that players start on. */
export const START_TAG = 'start';
/** A pin that does nothing until the host of a game turns shuffling on. */
export const PIN_TAG = 'pinned';
