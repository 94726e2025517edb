// A file host that can go down, and can be given a new release of the site.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const BUILT = fileURLToPath(new URL('../../dist/site', import.meta.url));

function integrityOf(content) {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

export class Host {
  down = false;
  requests = [];

  static async start(folder) {
    const host = new Host();
    host.folder = join(folder, 'course');
    cpSync(BUILT, host.folder, { recursive: true });
    const serve = sirv(folder, { dev: true });
    host.server = createServer((request, reply) => {
      host.requests.push(request.url);
      host.down ? request.destroy() : serve(request, reply);
    });
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    host.address = `http://127.0.0.1:${host.server.address().port}/course/`;
    return host;
  }

  /** Replaces the site with one whose every asset has a new name, as in the largest of changes. */
  publishNewRelease() {
    const assets = readdirSync(join(BUILT, 'assets'));
    const renamed = (text) =>
      assets.reduce((changed, name) => changed.replaceAll(name, `new-${name}`), text);
    let serviceWorker = renamed(readFileSync(join(BUILT, 'service-worker.js'), 'utf8'));

    for (const file of ['index.html', ...assets.map((name) => `assets/${name}`)]) {
      const before = readFileSync(join(BUILT, file));
      const after = Buffer.from(renamed(before.toString('latin1')), 'latin1');
      // The module names no file, and must keep its bytes.
      const content = file.endsWith('.wasm') ? before : after;
      rmSync(join(this.folder, file));
      writeFileSync(join(this.folder, renamed(file)), content);
      serviceWorker = serviceWorker.replace(integrityOf(before), integrityOf(content));
    }
    writeFileSync(join(this.folder, 'service-worker.js'), serviceWorker);
  }

  /** As a cache in front of the host might. */
  serveOldPage() {
    this.newPage = readFileSync(join(this.folder, 'index.html'));
    cpSync(join(BUILT, 'index.html'), join(this.folder, 'index.html'));
  }

  serveNewPage() {
    writeFileSync(join(this.folder, 'index.html'), this.newPage);
  }
}
