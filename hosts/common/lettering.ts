import { context2d } from './renderer';

const families =
  'ui-rounded,"Arial Rounded MT Bold","PingFang SC","Microsoft YaHei","Noto Sans CJK SC",system-ui,sans-serif';

/** Draws text with the device's own fonts, one cell of the text texture at a time. */
export function createLettering(canvas: HTMLCanvasElement) {
  // Without it, Chinese characters may take their Japanese forms.
  canvas.lang = 'zh-CN';
  const context = context2d(canvas);
  const setFont = (pixels: number, bold: number) => {
    context.font = `${bold ? 'bold ' : ''}${pixels}px ${families}`;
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
      Object.assign(canvas, { width, height });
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
