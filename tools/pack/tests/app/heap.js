// Prints how far both heaps grow over 10,000 machines. Run it with --expose-gc.
let memory;
const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...args) {
    super(...args);
    memory ??= Object.values(this.exports).find((value) => value instanceof WebAssembly.Memory);
  }
};
const { Machine } = await import('wheelwork');

// Fresh memory is zero, so the last word that is not shows a leak long before the memory has to grow.
const highWater = () => 4 * new Uint32Array(memory.buffer).findLastIndex((word) => word !== 0);

const elements = {
  fast: { kind: 'shaft', inertia: 0.2, speed: 300 },
  slow: { kind: 'shaft', inertia: 0.6 },
  clutch: { kind: 'clutch', a: 'fast', b: 'slow', capacity: 50 },
};

function use(source) {
  const machine = new Machine(source);
  machine.step(0.01);
  machine.watch(['energy.lost'])();
  machine.state();
  return machine;
}

function churn(count) {
  for (let i = 0; i < count; i++) {
    const machine = use(i % 500 < 4 ? ['gearbox', 'clock', 'jack', 'motor'][i % 500] : { format: 1, elements });
    if (i % 10 === 0) {
      Machine.restore(machine.snapshot()).dispose();
      try {
        new Machine({ format: 1, elements: { ...elements, slow: { kind: 'shaft' } } });
      } catch {
        // A refusal must free what it built, too.
      }
    }
    machine.dispose();
  }
  gc();
  return { core: highWater(), script: process.memoryUsage().heapUsed };
}

const before = churn(1000);
const after = churn(10_000);
const kept = Array.from({ length: 1000 }, () => use({ format: 1, elements }));
const perKept = (highWater() - after.core) / kept.length;
console.log(JSON.stringify({ core: after.core - before.core, script: after.script - before.script, perKept }));
