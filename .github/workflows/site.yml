name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # A saved cache is never updated, so each commit saves its own, with its compiled objects.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/jumpboard
          key: tools-${{ runner.os }}-${{ hashFiles('wasm/toolchain/tools.ts') }}-${{ github.sha }}
          restore-keys: tools-${{ runner.os }}-${{ hashFiles('wasm/toolchain/tools.ts') }}-
      # Ubuntu otherwise keeps bubblewrap from making its namespaces.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
        env:
          JUMPBOARD_SITE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
