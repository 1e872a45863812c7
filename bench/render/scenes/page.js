const query = new URLSearchParams(location.search);

export const spriteCount = Number(query.get('sprites'));
export const still = query.has('still');
export const side = 256;
/** The atlas is a row of 16 cells: four shapes, and then the digits. */
export const cellSize = 8;
export const firstDigit = 4;
export const atlasFile = 'atlas.png';

/** The harness checks that a scene moves once in each frame. */
window.steps = 0;

export async function loadAtlas() {
  const image = Object.assign(new Image(), { src: atlasFile });
  await image.decode();
  return image;
}

export const addCanvas = () =>
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: side, height: side }),
  );
