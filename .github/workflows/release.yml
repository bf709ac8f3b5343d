name: Release

on:
  workflow_dispatch:
    inputs:
      server:
        description: The server to release, at the version in its package.json
        type: choice
        options: [gmail-read, gmail-write, gmail-send]
        required: true
      publish:
        description: Publish it. Unticked, this is a dry run.
        type: boolean
        default: false

permissions:
  contents: read

concurrency: release-${{ inputs.server }}

jobs:
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test
      # Not --prod: what the servers bundle is listed under devDependencies.
      - run: npm exec --no -- pnpm audit --audit-level moderate
      - run: npm run smoke:pack
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: release/triptych-mcp-${{ inputs.server }}-*
          if-no-files-found: error

  # A job of its own, so that no dependency's code runs where the right to publish is.
  publish:
    needs: pack
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: npm
    permissions:
      id-token: write
    steps:
      - name: Publish only from main
        if: inputs.publish && github.ref != 'refs/heads/main'
        run: exit 1
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: npm publish ./*.tgz --access public --provenance --dry-run="$DRY_RUN"
        env:
          DRY_RUN: ${{ !inputs.publish }}
