/** The bundled scenarios whose rules we invented. The others follow published ones, even on boards of our own. */
export const ORIGINALS: readonly string[] = ['duel', 'rising-tide', 'couriers'];
