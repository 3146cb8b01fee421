// Reads version 2 of Python's `marshal` format, which Python writes far more quickly than JSON.

const utf8 = new TextDecoder();
const LAST_ASCII = 127;

/** Making text letter by letter is quicker than calling the decoder, since all of it is short. */
function text(bytes: Uint8Array): string {
  let letters = "";
  for (const byte of bytes) {
    if (byte > LAST_ASCII) return utf8.decode(bytes);
    letters += String.fromCharCode(byte);
  }
  return letters;
}

/** Return a list or a tuple as an array, in which a complex number is two numbers. */
export function unmarshal(bytes: Uint8Array): unknown[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 1;
  const advance = (length: number) => {
    at += length;
    return at - length;
  };
  const integer = () => view.getInt32(advance(4), true);
  const float = () => view.getFloat64(advance(8), true);
  const run = (length: number) => bytes.subarray(advance(length), at);

  function sequence(): unknown[] {
    const items: unknown[] = [];
    for (let left = integer(); left > 0; left--) {
      const type = String.fromCharCode(view.getUint8(advance(1)));
      if (type === "i") items.push(integer());
      else if (type === "y") items.push(float(), float());
      else if (type === "g") items.push(float());
      else if (type === "(" || type === "[") items.push(sequence());
      else if (type === "u") items.push(text(run(integer())));
      else if (type === "s") items.push(run(integer()));
      else if (type === "T" || type === "F") items.push(type === "T");
      else if (type === "N") items.push(null);
      else throw new Error(`A drawing operation holds a value of the type ${type}.`);
    }
    return items;
  }
  return sequence();
}
