/** For the explorer's files, wherever they are served. `connectTo` are the other origins that its pages may call. */
export const pageHeaders = (connectTo: readonly string[] = []): Record<string, string> => ({
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    ["connect-src 'self'", ...connectTo].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  // With no-referrer, a browser sends "Origin: null" with some of a page's own requests.
  'referrer-policy': 'same-origin',
});

/** The names of the files under assets/ hold a hash of their content. */
export const pageCacheControl = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
