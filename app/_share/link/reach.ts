/** Whether an address means "this computer", and so another one to whoever gets it. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.*\]|(.*\.)?localhost\.?)$/.test(hostname);
}
