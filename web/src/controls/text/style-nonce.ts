/**
 * CodeMirror writes one style element at run time. A static site cannot keep a nonce secret, but
 * this one still bars style attributes and unmarked style elements, and it admits no script.
 */
export const STYLE_NONCE = 'codemirror';
