// Each solver on the same table, with no gravity, friction, bounce or turning.

import { readFileSync } from 'node:fs';

import { blocks, damping, outline, pusherDepth } from './scene.js';

/** @typedef {import('./scene.js').Table} Table */
/** @typedef {import('./scene.js').Solver} Solver */

/** @param {string} wasmPath @returns {Promise<(table: Table) => Solver>} */
export async function loadOurs(wasmPath) {
  const module = await WebAssembly.compile(readFileSync(wasmPath));
  return (table) => {
    const wasm = /** @type {Record<string, Function>} */ (new WebAssembly.Instance(module).exports);
    wasm._initialize();
    wasm.start(table.sites.length, damping);
    for (const [x, y] of outline(table)) wasm.corner(x, y);
    wasm.wall(false);
    const right = table.width + 1;
    for (const [x, y] of [
      [-1, 0],
      [right, 0],
      [right, -pusherDepth],
      [-1, -pusherDepth],
    ]) {
      wasm.corner(x, y);
    }
    wasm.wall(true);
    return {
      add: (id, x, y) => wasm.add(id, x, y),
      remove: (id) => wasm.remove(id),
      step: (from, to) => wasm.step(to - from),
      coins: () =>
        Array.from({ length: wasm.count() }, (_, i) => ({
          id: wasm.id(i),
          x: wasm.x(i),
          y: wasm.y(i),
        })),
    };
  };
}

/** @returns {Promise<(table: Table) => Solver>} */
export async function loadRapier() {
  const { default: rapier } = await import('@dimforge/rapier2d-simd-compat');
  const { ColliderDesc, RigidBodyDesc, World } = rapier;
  await rapier.init();
  return (table) => {
    const world = new World({ x: 0, y: 0 });
    for (const block of blocks(table)) {
      world.createCollider(ColliderDesc.convexHull(new Float32Array(block.flat())).setFriction(0));
    }
    const [middle, half] = [table.width / 2, pusherDepth / 2];
    const pusher = world.createRigidBody(
      RigidBodyDesc.kinematicPositionBased().setTranslation(middle, -half),
    );
    world.createCollider(ColliderDesc.cuboid(middle + 1, half).setFriction(0), pusher);
    const bodies = new Map();
    return {
      add(id, x, y) {
        const coin = RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations();
        const drag = (60 * damping) / (1 - damping);
        bodies.set(id, world.createRigidBody(coin.setLinearDamping(drag).setCanSleep(false)));
        world.createCollider(ColliderDesc.ball(0.5).setFriction(0), bodies.get(id));
      },
      remove(id) {
        world.removeRigidBody(bodies.get(id));
        bodies.delete(id);
      },
      step(_, to) {
        pusher.setNextKinematicTranslation({ x: middle, y: to - half });
        world.step();
      },
      coins: () => [...bodies].map(([id, body]) => ({ id, ...body.translation() })),
    };
  };
}

/** @returns {Promise<(table: Table) => Solver>} */
export async function loadMatter() {
  const { Bodies, Body, Composite, Engine, Vertices } = (await import('matter-js')).default;
  // Matter's tolerances are meant for pixels.
  const scale = 40;
  return (table) => {
    const engine = Engine.create({ gravity: { x: 0, y: 0 } });
    const walls = blocks(table).map((block) => {
      const vertices = block.map(([x, y]) => ({ x: x * scale, y: y * scale }));
      return Body.create({ position: Vertices.centre(vertices), vertices, isStatic: true });
    });
    const [middle, half] = [(table.width / 2) * scale, (pusherDepth / 2) * scale];
    const pusher = Bodies.rectangle(middle, -half, 2 * (middle + scale), 2 * half, {
      isStatic: true,
    });
    for (const wall of [...walls, pusher]) {
      wall.friction = 0;
      Composite.add(engine.world, wall);
    }
    const coin = { friction: 0, frictionStatic: 0, frictionAir: damping, inertia: Infinity };
    const bodies = new Map();
    return {
      add(id, x, y) {
        bodies.set(id, Bodies.circle(x * scale, y * scale, scale / 2, { ...coin }));
        Composite.add(engine.world, bodies.get(id));
      },
      remove(id) {
        Composite.remove(engine.world, bodies.get(id));
        bodies.delete(id);
      },
      step(_, to) {
        Body.setPosition(pusher, { x: middle, y: to * scale - half }, true);
        Engine.update(engine, 1000 / 60);
      },
      coins: () =>
        [...bodies].map(([id, { position }]) => ({
          id,
          x: position.x / scale,
          y: position.y / scale,
        })),
    };
  };
}
