// Draws a game's cover and its thumbnail, which may use any symbol or gradient of its art.
//
//   node cover.js OUT_FOLDER cover.svg PICTURE...

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

import { rasterise, readSymbols } from './svg.js';

const [folder, coverPath, ...sources] = process.argv.slice(2);
const art = `<defs>${sources.map(readSymbols).join('')}</defs>`;
const svg = readFileSync(coverPath, 'utf8').replace(/<\/svg>\s*$/, (end) => art + end);
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/cover.png`, rasterise(svg, ['--width', '800']));
writeFileSync(`${folder}/thumbnail.png`, rasterise(svg, ['--width', '320']));
