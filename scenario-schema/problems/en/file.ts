/** Faults of the text, its shape and its boards. */
export const FILE_MESSAGES = {} as const;
