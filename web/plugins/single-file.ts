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
      const html = String(page.source);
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
