#!/usr/bin/env node
// The installed command. The build copies this file to dist/, and bundles main.ts into dist/cli/.
import("./cli/main.mjs").then(({ main }) => main());
