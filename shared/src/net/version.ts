declare const BUILD_VERSION: string | undefined;

/** The version of anything that runs straight from its sources. */
export const SOURCE_VERSION = 'source';

/** Client and server play together only when this is the same in both. The bundler fills it in. */
export const VERSION: string = typeof BUILD_VERSION === 'string' ? BUILD_VERSION : SOURCE_VERSION;
