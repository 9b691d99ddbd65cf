// Only `tools/dev bench` installs these, so the type checker cannot count on their own declarations.
declare module '@dimforge/rapier2d-compat';
declare module '@mujoco/mujoco';
declare module 'jolt-physics/wasm-compat';
declare module 'planck';
