// node tools/embed.js SITE OUTPUT.cpp
//
// Writes the definitions of server/embedded/files.h. Each file is compressed once for each content,
// and the output is touched only when the site has changed.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';

const [site, output] = process.argv.slice(2);
const cache = path.join(path.dirname(output), 'site');

/** @param {Buffer | string} bytes */
const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16);

/** @param {string} folder @returns {string[]} */
function filesUnder(folder) {
  return fs.readdirSync(path.join(site, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(name) : [name];
  });
}

// Browsers ask for Brotli only over HTTPS and from localhost, so gzip serves a plain LAN.
/** @type {Record<string, (bytes: Buffer) => Buffer>} */
const codings = {
  plain: (bytes) => bytes,
  brotli: (bytes) => zlib.brotliCompressSync(bytes),
  gzip: (bytes) => zlib.gzipSync(bytes, { level: 9 }),
};

/** The sizes of the cached files in use, by name. */
const blobs = new Map();

/** @param {string} name @param {Buffer} bytes @param {string} coding */
function embed(name, bytes, coding) {
  if (coding !== 'plain' && /\.(png|mp3)$/.test(name)) return '{}';
  const symbol = `site_${coding}_${hash(bytes)}`;
  const file = path.join(cache, symbol);
  if (!fs.existsSync(file)) {
    fs.writeFileSync(`${file}.new`, codings[coding](bytes));
    fs.renameSync(`${file}.new`, file);
  }
  blobs.set(symbol, fs.statSync(file).size);
  return `{${symbol}, ${blobs.get(symbol)}}`;
}

fs.mkdirSync(cache, { recursive: true });
const rows = (fs.existsSync(site) ? filesUnder('') : []).sort().map((name) => {
  const bytes = fs.readFileSync(path.join(site, name));
  const forms = Object.keys(codings).map((coding) => embed(name, bytes, coding));
  return `      {${JSON.stringify(name)}, ${forms.join(', ')}},`;
});
for (const name of fs.readdirSync(cache)) if (!blobs.has(name)) fs.rmSync(path.join(cache, name));

const definitions = [...blobs.keys()].map(
  (symbol) => `extern "C" const char ${symbol}[];
asm(R"(.pushsection .rodata; ${symbol}: .incbin "${path.resolve(cache, symbol)}"; .popsection)");`,
);
const source = `#include "server/embedded/files.h"

#include <array>

${definitions.join('\n')}

namespace arcade::server {

std::span<const SiteFile> site_files() {
  static constexpr std::array<SiteFile, ${rows.length}> files{{
${rows.join('\n')}
  }};
  return files;
}

std::string_view asset_root() { return "/assets/${hash(rows.join())}/"; }

}  // namespace arcade::server
`;
if (!fs.existsSync(output) || fs.readFileSync(output, 'utf8') !== source) {
  fs.writeFileSync(output, source);
}
