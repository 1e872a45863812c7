// Its y axis points up.

import * as little from 'littlejsengine';

import * as work from './workload.js';

const { parents, children, middle, cellSize } = work;
const size = little.vec2(cellSize);
const pen = little.vec2();
let tiles, groups, sprites;

class Group extends little.EngineObject {
  render() {}
  updatePhysics() {}
}

function create() {
  const colours = work.tints.map((hex) =>
    little.rgb((hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255),
  );
  tiles = Array.from({ length: 16 }, (_, cell) => little.tile(cell, cellSize));
  groups = Array.from(parents.x, () => new Group());
  sprites = Array.from(children.x, (_, i) => {
    const look = [size, tiles[work.shapeOf(i)], 0, colours[i % colours.length]];
    const sprite = new little.EngineObject(little.vec2(), ...look);
    groups[Math.floor(i / work.family)].addChild(sprite);
    return sprite;
  });
}

function update() {
  if (!work.step()) return;
  for (let i = 0; i < groups.length; i++) {
    groups[i].pos.set(parents.x[i], -parents.y[i]);
    groups[i].angle = parents.angle[i];
  }
  const { x, y, angle } = children;
  for (let i = 0; i < sprites.length; i++) {
    sprites[i].localPos.set(x[i], -y[i]);
    sprites[i].localAngle = angle[i];
  }
}

function drawScore() {
  const text = work.score();
  for (let at = 0; at < text.length; at++) {
    pen.set((at + 0.5) * cellSize - middle, middle - cellSize / 2);
    little.drawTile(pen, size, tiles[work.firstDigit + Number(text[at])]);
  }
}

little.setCanvasFixedSize(little.vec2(work.side));
little.setCameraScale(1);
little.engineInit(create, update, undefined, undefined, drawScore, [work.atlasFile]);
