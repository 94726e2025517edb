// The Content-Security-Policy goes into the page itself, since a file host sets no headers.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { STYLE_NONCE } from '../src/controls/text/style-nonce.ts';
import { FRAME_SCRIPT } from '../src/engine/sandbox/frame-script.ts';

/** Where each kind of content may come from. */
export interface Sources {
  readonly scripts: string;
  readonly styles: string;
  readonly workers: string;
  readonly files: string;
}

function hashOfText(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** The sandbox's frame is bound by this policy as well as its own, so its needs are here too. */
const SITE: Sources = {
  scripts: `'self' ${hashOfText(FRAME_SCRIPT)}`,
  styles: "'self'",
  workers: "'self' blob:",
  files: "'self'",
};

/** Lets the policy admit exactly the first element whose tag starts like this. */
export function hashOf(html: string, tag: 'script' | 'style', attribute = ''): string {
  const [, text = ''] =
    new RegExp(`<${tag} ${attribute}[^>]*>(.*?)</${tag}>`, 's').exec(html) ?? [];
  return hashOfText(text);
}

function policyTag(html: string, { scripts, styles, workers, files }: Sources): string {
  const rules = [
    "default-src 'none'",
    `script-src ${scripts} ${hashOf(html, 'script', 'id="browser-check"')} 'wasm-unsafe-eval'`,
    `style-src ${styles} 'nonce-${STYLE_NONCE}'`,
    `worker-src ${workers}`,
    `connect-src ${files}`,
    `manifest-src ${files}`,
    // An exported picture becomes pixels by way of a data address.
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join('; ')}" />`;
}

/** A policy covers only what comes after it, and only the character set must come sooner. */
export function withPolicy(html: string, sources: Sources): string {
  return html.replace(
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n    ${policyTag(html, sources)}`,
  );
}

/** Left out of Vite's development server, which needs more rights. */
export const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) => withPolicy(html, SITE),
};
