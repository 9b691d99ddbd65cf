// Each of these runs in a page before its own scripts, so none can use anything from outside itself.

export function withoutWebGl(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...settings) {
    return type.startsWith('webgl') ? null : getContext.call(this, type, ...settings);
  };
}

export function withIdleWorkers(): void {
  window.Worker = class {
    postMessage() {}
    terminate() {}
  };
}

/** Has the page's wall clock go faster. */
export function hasten(pace: number): void {
  const now = performance.now.bind(performance);
  performance.now = () => pace * now();
}

/** Draws nothing, and counts each frame's draw calls in `gl.frames` and the objects that are alive in `gl.objects`. */
export function countGl(): void {
  const gl = { frames: [], objects: 0 };
  const { prototype } = WebGL2RenderingContext;
  let calls = 0;
  prototype.drawElements = prototype.drawArrays = () => {
    if (calls++ === 0) queueMicrotask(endFrame);
  };
  prototype.clear = () => {};
  function endFrame() {
    gl.frames = [...gl.frames.slice(-999), calls];
    calls = 0;
  }
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'VertexArray', 'Program']) {
    for (const [name, change] of Object.entries({ [`create${kind}`]: 1, [`delete${kind}`]: -1 })) {
      const original = prototype[name];
      prototype[name] = function (...given) {
        gl.objects += change;
        return original.apply(this, given);
      };
    }
  }
  window.gl = gl;
}
