// Pixi's quickest way, which has no tree: the scene composes each parent with its children itself.

import { Container, Particle, ParticleContainer, WebGLRenderer } from 'pixi.js';

import { loadArt } from './pixi_art.js';
import * as work from './workload.js';

const { parents, children, middle, side, family } = work;

function place(particles) {
  const { x, y, angle } = children;
  for (let group = 0; group < parents.count; group++) {
    const left = middle + parents.x[group];
    const top = middle + parents.y[group];
    const turn = parents.angle[group];
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    for (let i = group * family, end = i + family; i < end; i++) {
      const particle = particles[i];
      particle.x = left + x[i] * cos - y[i] * sin;
      particle.y = top + x[i] * sin + y[i] * cos;
      particle.rotation = turn + angle[i];
    }
  }
}

async function start() {
  const renderer = new WebGLRenderer();
  const screen = { canvas: work.addCanvas(), width: side, height: side };
  const [{ shapes, text }] = await Promise.all([
    loadArt(),
    renderer.init({ ...screen, skipExtensionImports: true }),
  ]);
  const stage = new Container();
  const dynamicProperties = { position: true, rotation: true };
  const layer = stage.addChild(new ParticleContainer({ dynamicProperties }));
  const particles = Array.from(children.x, (_, i) => {
    const look = { texture: shapes[work.shapeOf(i)], tint: work.tintOf(i) };
    return layer.addParticle(new Particle({ ...look, anchorX: 0.5, anchorY: 0.5 }));
  });
  stage.addChild(text);

  requestAnimationFrame(function frame() {
    if (work.step()) {
      place(particles);
      text.text = work.score();
    }
    renderer.render(stage);
    requestAnimationFrame(frame);
  });
}

void start();
