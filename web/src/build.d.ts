// What the build supplies.

/** The size of the large files that Python needs before it can start. */
declare const PYTHON_BYTES: number;
/** The name of this release's folder. Only the service worker has it, and `FILES`. */
declare const RELEASE: string;
/** Every file in that folder. */
declare const FILES: string[];

declare module "*.woff2" {
  const path: string;
  export default path;
}
