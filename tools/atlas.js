// Packs pictures into one PNG, and writes a C++ header that names them.
//
//   node atlas.js NAMESPACE TEXTURE OUT.png OUT.h PICTURE...
//
// Each `<symbol id viewBox>` of an SVG file is a picture, as large in game units as its view box.
// A PNG file is a picture at two pixels a unit. `run_0`, `run_1`, ... become the array `run`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import { rasterise, readSymbols } from './svg.js';

/** @typedef {{ name: string, width: number, height: number, x: number, y: number }} Picture */

/** Pixels a game unit: sharp on a phone, and still smooth without mipmaps on a plain monitor. */
const density = 2.5;
const padding = 2;
/** The largest texture that every WebGL phone takes. */
const maxSide = 2048;

/** @param {number} units */
const pixels = (units) => Math.ceil(units * density);

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`atlas: ${message}`);
  process.exit(1);
}

/** @param {string} markup @returns {Picture[]} */
function findPictures(markup) {
  const ids = new Set();
  for (const [, id] of markup.matchAll(/\sid=["']([^"']*)/g)) {
    if (ids.has(id)) fail(`the id "${id}" is used twice`);
    ids.add(id);
  }
  return [...markup.matchAll(/<symbol\b[^>]*>/g)].map(([tag]) => {
    const name = /\sid=["']([a-z][a-z0-9_]*)["']/.exec(tag)?.[1];
    const box = /\sviewBox=["']([^"']*)/
      .exec(tag)?.[1]
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    if (!name || box?.length !== 4) fail(`${tag} needs a snake_case id and a viewBox`);
    return { name, width: box[2], height: box[3], x: 0, y: 0 };
  });
}

/** Places the pictures on shelves, and gives the height used. @param {Picture[]} pictures @param {number} width */
function shelve(pictures, width) {
  let [x, y, bottom] = [padding, padding, padding];
  for (const picture of pictures) {
    if (pixels(picture.width) + 2 * padding > width) return Infinity;
    if (x + pixels(picture.width) + padding > width) [x, y] = [padding, bottom];
    Object.assign(picture, { x, y });
    x += pixels(picture.width) + padding;
    bottom = Math.max(bottom, y + pixels(picture.height) + padding);
  }
  return bottom;
}

/** @param {Picture[]} pictures */
function pack(pictures) {
  const tallestFirst = [...pictures].sort((a, b) => b.height - a.height);
  for (let width = 256; width <= maxSide; width *= 2) {
    const height = shelve(tallestFirst, width);
    if (height <= width) return { width, height };
  }
  return fail(`the pictures do not fit ${maxSide} x ${maxSide} pixels at ${density} a unit`);
}

/** @param {string} markup @param {Picture[]} pictures @param {{ width: number, height: number }} sheet */
function draw(markup, pictures, sheet) {
  const uses = pictures.map(({ name, x, y, width, height }) => {
    const stretch = `scale(${pixels(width) / width} ${pixels(height) / height})`;
    // librsvg lets a symbol spill out of its view box, and so into its neighbours.
    return `<clipPath id="${name}-box"><rect width="${width}" height="${height}"/></clipPath>
      <g transform="translate(${x} ${y}) ${stretch}" clip-path="url(#${name}-box)">
      <use href="#${name}" width="${width}" height="${height}"/></g>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    width="${sheet.width}" height="${sheet.height}"><defs>${markup}</defs>${uses.join('')}</svg>`;
  return rasterise(svg);
}

/** @param {Picture[]} pictures @param {{ width: number, height: number }} sheet @param {string} texture */
function declare(pictures, sheet, texture) {
  /** @param {Picture} picture */
  const literal = ({ x, y, width, height }) => {
    // Half a pixel inward, so that tiles meet with no seam.
    const u = [x + 0.5, x + pixels(width) - 0.5].map((at) =>
      Math.round((at / sheet.width) * 65535),
    );
    const v = [y + 0.5, y + pixels(height) - 0.5].map((at) =>
      Math.round((at / sheet.height) * 65535),
    );
    return `{{${width}, ${height}}, ${u[0]}, ${v[0]}, ${u[1]}, ${v[1]}, ${texture}}`;
  };
  const byName = new Map(pictures.map((picture) => [picture.name, picture]));
  return pictures.flatMap((picture) => {
    const [, stem, index] = /^(.*)_(\d+)$/.exec(picture.name) ?? [];
    if (!stem) return [`inline constexpr Picture ${picture.name}${literal(picture)};`];
    if (index !== '0') {
      if (!byName.has(`${stem}_${Number(index) - 1}`))
        fail(`${stem}_N must count from 0, with no gap`);
      return [];
    }
    const frames = [];
    for (let frame; (frame = byName.get(`${stem}_${frames.length}`));) frames.push(literal(frame));
    return [
      `inline constexpr std::array<Picture, ${frames.length}> ${stem}{{${frames.join(', ')}}};`,
    ];
  });
}

const [namespace, texture, imagePath, headerPath, ...sources] = process.argv.slice(2);
const markup = sources
  .map(readSymbols)
  .join('')
  .replace(/<!--[^]*?-->/g, '');
const pictures = findPictures(markup);
const sheet = pack(pictures);
const header = `#pragma once

#include <array>

#include "engine/render/picture.h"

namespace ${namespace} {
${declare(pictures, sheet, texture).join('\n')}
}
`;
for (const path of [imagePath, headerPath]) mkdirSync(dirname(path), { recursive: true });
writeFileSync(imagePath, draw(markup, pictures, sheet));
writeFileSync(headerPath, header);
