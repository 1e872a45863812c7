import { context2d } from './renderer';

const families =
  'ui-rounded,"Arial Rounded MT Bold","PingFang SC","Microsoft YaHei","Noto Sans CJK SC",system-ui,sans-serif';

/** Draws text with the device's own fonts, one cell of the text texture at a time. */
export function createLettering(canvas: HTMLCanvasElement) {
  // Without it, Chinese characters may take their Japanese forms.
  canvas.lang = 'zh-CN';
  const context = context2d(canvas);
  let font = '';
  // Setting a font is slow even when it is the same one.
  const setFont = (pixels: number, bold: number) => {
    const wanted = `${bold ? 'bold ' : ''}${pixels}px ${families}`;
    if (wanted !== font) context.font = font = wanted;
  };

  return {
    measure(text: string, pixels: number, bold: number): number {
      setFont(pixels, bold);
      return context.measureText(text).width;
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
        context.clearRect(0, 0, width, height);
      } else {
        Object.assign(canvas, { width, height });
        font = '';
      }
      setFont(pixels, bold);
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = stroke;
      context.fillStyle = context.strokeStyle = `#${rgb.toString(16).padStart(6, '0')}`;
      // Fonts disagree on where their middle is, but agree on the baseline.
      const baseline = Math.round(height / 2 + pixels * 0.37);
      context.fillText(text, width / 2, baseline);
      if (stroke) context.strokeText(text, width / 2, baseline);
      return canvas;
    },
  };
}
