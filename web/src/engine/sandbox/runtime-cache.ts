/** The cache of the copy of the site whose address is `site`. It outlives that site's releases. */
export function runtimeCacheName(site: string): string {
  return `jumpboard-runtimes ${site}`;
}
