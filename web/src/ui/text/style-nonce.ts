/**
 * CodeMirror writes one style element at run time. A static site cannot keep a nonce secret, but
 * this one still bars style attributes and unmarked style elements, and it admits no script.
 */
export const STYLE_NONCE = 'codemirror';

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' 'nonce-${STYLE_NONCE}'`,
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
