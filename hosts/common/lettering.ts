import { context2d } from './renderer';

const families =
  'ui-rounded,"Arial Rounded MT Bold","PingFang SC","Microsoft YaHei","Noto Sans CJK SC",system-ui,sans-serif';

/** Every size is this one, scaled: a browser looks each new size up in the system's fonts, and waits. */
const fontPixels = 100;

/** Draws text with the device's own fonts, one cell of the text texture at a time. */
export function createLettering(canvas: HTMLCanvasElement) {
  // Without it, Chinese characters may take their Japanese forms.
  canvas.lang = 'zh-CN';
  const context = context2d(canvas);
  let font = '';
  // Setting a font is slow even when it is the same one.
  const setFont = (bold: number) => {
    const wanted = `${bold ? 'bold ' : ''}${fontPixels}px ${families}`;
    if (wanted !== font) context.font = font = wanted;
  };

  return {
    measure(text: string, pixels: number, bold: number): number {
      setFont(bold);
      return (context.measureText(text).width * pixels) / fontPixels;
    },

    /** The canvas that it gives holds the text until the next call. */
    draw(
      text: string,
      pixels: number,
      bold: number,
      rgb: number,
      stroke: number,
      width: number,
      height: number,
    ): HTMLCanvasElement {
      if (canvas.width === width && canvas.height === height) {
        context.setTransform(1, 0, 0, 1, 0, 0);
        context.clearRect(0, 0, width, height);
      } else {
        Object.assign(canvas, { width, height });
        font = '';
      }
      setFont(bold);
      const scale = pixels / fontPixels;
      // Fonts disagree on where their middle is, but agree on the baseline.
      context.setTransform(scale, 0, 0, scale, width / 2, Math.round(height / 2 + pixels * 0.37));
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = stroke / scale;
      context.fillStyle = context.strokeStyle = `#${rgb.toString(16).padStart(6, '0')}`;
      context.fillText(text, 0, 0);
      if (stroke) context.strokeText(text, 0, 0);
      return canvas;
    },
  };
}
