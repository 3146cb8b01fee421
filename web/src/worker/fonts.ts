// Noto Sans for the canvases. A worker cannot use the fonts of the page's stylesheet.

import cyrillic from "@fontsource/noto-sans/files/noto-sans-cyrillic-400-normal.woff2";
import cyrillicBold from "@fontsource/noto-sans/files/noto-sans-cyrillic-700-normal.woff2";
import greek from "@fontsource/noto-sans/files/noto-sans-greek-400-normal.woff2";
import greekBold from "@fontsource/noto-sans/files/noto-sans-greek-700-normal.woff2";
import latin from "@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff2";
import latinBold from "@fontsource/noto-sans/files/noto-sans-latin-700-normal.woff2";
import accented from "@fontsource/noto-sans/files/noto-sans-latin-ext-400-normal.woff2";
import accentedBold from "@fontsource/noto-sans/files/noto-sans-latin-ext-700-normal.woff2";

declare const self: WorkerGlobalScope;

const ALPHABETS = {
  NotoLatin: { normal: latin, bold: latinBold },
  NotoAccented: { normal: accented, bold: accentedBold },
  NotoGreek: { normal: greek, bold: greekBold },
  NotoCyrillic: { normal: cyrillic, bold: cyrillicBold },
};
const FAMILIES = `${Object.keys(ALPHABETS).join()},sans-serif`;

/** Load every font, which must happen before any text is measured. */
export async function loadFonts(): Promise<void> {
  const faces = Object.entries(ALPHABETS).flatMap(([family, files]) =>
    Object.entries(files).map(
      ([weight, file]) =>
        new FontFace(family, `url("${new URL(file, import.meta.url)}")`, { weight }),
    ),
  );
  for (const face of await Promise.all(faces.map((face) => face.load()))) self.fonts.add(face);
}

/** Return the CSS font of some text. */
export function font(pixels: number, isBold: boolean): string {
  return `${isBold ? "bold " : ""}${pixels}px ${FAMILIES}`;
}
