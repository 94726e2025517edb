import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** Serves all of dist/, so that every test also shows the site working from a sub-path. */
export default async function serveSite() {
  const dist = fileURLToPath(new URL('../../dist', import.meta.url));
  const server = createServer(sirv(dist, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.JUMPBOARD_SITE = `http://127.0.0.1:${server.address().port}/site/`;
  return () => server.close();
}
