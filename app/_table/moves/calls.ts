/** Run in the table's worker. Each takes the `Table` first; only a command may change it. */
export const MOVES_CALLS = { questions: {}, commands: {} };
