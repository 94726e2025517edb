// The whole site as one HTML file, which works from a disk.
import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { SINGLE_FILE } from '../src/offline/files.ts';
import { readLicences } from './generated.ts';
import { hashOf, withPolicy } from './policy.ts';

const finish: Plugin = {
  name: 'finish-single-file',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') {
        return this.error('The build made no page.');
      }
      // The minifier leaves NUL raw in a template. HTML would change it, and so the script's hash.
      const html = String(page.source).replaceAll('\0', '\\x00');
      const secured = withPolicy(html, {
        scripts: hashOf(html, 'script'),
        styles: hashOf(html, 'style'),
        workers: 'blob:',
        files: 'data:',
      });
      const licences = `<!--\n${readLicences().replaceAll('-->', '- ->')}-->\n`;

      delete bundle['index.html'];
      this.emitFile({ type: 'asset', fileName: SINGLE_FILE, source: secured + licences });
    },
  },
};

export const singleFile: PluginOption = [viteSingleFile(), finish];
