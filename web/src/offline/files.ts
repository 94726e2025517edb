// Files at the site's root that both the build and the page name.
export const SERVICE_WORKER_FILE = 'service-worker.js';
export const SINGLE_FILE = 'jumpboard.html';
export const LICENCES_FILE = 'third-party-licenses.txt';
