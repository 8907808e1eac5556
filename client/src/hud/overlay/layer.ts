import { type Brush, brushOf } from './paint.ts';

const LAYOUT_REM_PIXELS = 16;
/** Past this, more pixels cost the compositor more than they show. */
const MAX_CANVAS_WIDTH = 3840;

/** A canvas that is painted in pixels of a 1280 x 720 layout, whatever the screen and the interface scale. */
export class Layer {
  width = 0;
  height = 0;
  private readonly brush: Brush;
  private isBlank = true;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.brush = brushOf(canvas);
    this.fit();
  }

  /** Measures the page, so it is for when sizes change and not for every frame. */
  fit(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / LAYOUT_REM_PIXELS;
    const density = Math.min(devicePixelRatio, MAX_CANVAS_WIDTH / clientWidth);
    this.canvas.width = Math.round(clientWidth * density);
    this.canvas.height = Math.round(clientHeight * density);
    this.width = clientWidth / unit;
    this.height = clientHeight / unit;
    this.brush.scale(unit * density, unit * density);
  }

  /** Wipes the canvas for painting. */
  begin(): Brush {
    this.clear();
    this.isBlank = false;
    return this.brush;
  }

  clear(): void {
    if (!this.isBlank) this.brush.clearRect(0, 0, this.width + 1, this.height + 1);
    this.isBlank = true;
  }
}
