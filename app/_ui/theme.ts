export type Theme = 'light' | 'dark';

export const THEME_KEY = 'hexwright-theme';

/** Runs before the first paint, so that a remembered theme does not flash. */
export const THEME_SCRIPT = `try{var t=localStorage.getItem('${THEME_KEY}');if(t==='light'||t==='dark')document.documentElement.dataset.theme=t}catch(e){}`;
