// Draws a game's cover, which may use any symbol or gradient of its art.
//
//   node cover.js OUT.png cover.svg PICTURE...

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import { rasterise, readSymbols } from './svg.js';

const [imagePath, coverPath, ...sources] = process.argv.slice(2);
const art = `<defs>${sources.map(readSymbols).join('')}</defs>`;
const svg = readFileSync(coverPath, 'utf8').replace(/<\/svg>\s*$/, (end) => art + end);
mkdirSync(dirname(imagePath), { recursive: true });
writeFileSync(imagePath, rasterise(svg, ['--width', '800']));
