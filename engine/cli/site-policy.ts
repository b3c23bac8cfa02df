/** The site's content security policy: no eval, and nothing from anywhere else. */

const BESIDES_SCRIPTS = [
  "default-src 'self'",
  // React and Monaco write styles into the page. A style can load nothing that the other lines forbid.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** `inline` is what may run besides the site's own script files. */
export function policyAllowing(inline: readonly string[]): string {
  return [...BESIDES_SCRIPTS, ["script-src 'self'", ...inline].join(' ')].join('; ');
}

/**
 * Workers take their policy from a header alone. A page must pass this one and its own, which names its inline
 * scripts by their hashes.
 */
export const POLICY_HEADER: string = `${policyAllowing(["'unsafe-inline'"])}; frame-ancestors 'self'`;
