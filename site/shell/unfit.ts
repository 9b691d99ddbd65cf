/** A page's reason for not showing a machine, in words for the reader. */
export class Unfit extends Error {}
