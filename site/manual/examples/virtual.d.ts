/** Made by tools/site/programs.ts. Calling one runs that program of the manual. */
declare module 'virtual:programs' {
  const programs: (() => Promise<unknown>)[];
  export default programs;
}
