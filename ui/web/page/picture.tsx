import type { JSX, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { glideMs, paint } from "./session.ts";

/** Keeps a canvas up to date with what the workbench paints, with one request at a time. */
class Painter {
  request: object = {};
  /** It is kept here, as asking the canvas would make the browser lay the page out early. */
  private frame = { width: 0, height: 0, font_size: 0 };
  private glide = { start: 0, ms: 0 };
  private isBusy = false;
  private isStale = false;

  measure(canvas: HTMLCanvasElement): void {
    this.frame = {
      width: canvas.clientWidth,
      height: canvas.clientHeight,
      font_size: parseFloat(getComputedStyle(canvas).fontSize),
    };
  }

  beginGlide(): void {
    this.glide = { start: performance.now(), ms: glideMs() };
  }

  async draw(canvas: HTMLCanvasElement): Promise<void> {
    this.isStale = true;
    if (this.isBusy || this.frame.width === 0 || this.frame.height === 0) {
      return;
    }
    this.isBusy = true;
    this.isStale = false;
    const share = Math.min(1, (performance.now() - this.glide.start + 1) / this.glide.ms);
    const bitmap = await paint({
      ...this.request,
      ...this.frame,
      ratio: devicePixelRatio,
      motion: (1 - Math.cos(Math.PI * share)) / 2,
    });
    if (bitmap) {
      if (canvas.width !== bitmap.width || canvas.height !== bitmap.height) {
        [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
      }
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    }
    this.isBusy = false;
    if (this.needsAnother()) {
      void this.draw(canvas);
    } else if (share < 1) {
      requestAnimationFrame(() => void this.draw(canvas));
    }
  }

  private needsAnother(): boolean {
    return this.isStale;
  }
}

type PictureProps = {
  request: { what: string } & Record<string, unknown>;
  /** It is painted again when this or the request changes. */
  version: unknown;
  /** When this changes, the request's "motion" runs from 0 to 1. */
  glide?: unknown;
  class?: string;
} & Omit<JSX.IntrinsicElements["div"], "ref" | "class">;

export function Picture({ request, version, glide, class: style, ...rest }: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => new Painter(), []);
  const lastGlide = useRef(glide);
  const draw = (): void => {
    if (canvas.current) {
      void painter.draw(canvas.current);
    }
  };
  useLayoutEffect(() => {
    painter.request = request;
    if (lastGlide.current !== glide) {
      lastGlide.current = glide;
      painter.beginGlide();
    }
    draw();
  }, [JSON.stringify(request), version, glide]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      if (canvas.current) {
        painter.measure(canvas.current);
        draw();
      }
    });
    observer.observe(canvas.current ?? document.body);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={`picture ${style ?? ""}`} {...rest}>
      <canvas ref={canvas} />
    </div>
  );
}

/** In the picture's own pixels. */
export function pointOf(event: MouseEvent & { currentTarget: Element }): { x: number; y: number } {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
