// WeChat has no TextEncoder or TextDecoder, but every script engine has these.

/** Bytes as a string with one character each. */
function toBinary(bytes: Uint8Array): string {
  const chunk = 8192;
  let binary = '';
  for (let at = 0; at < bytes.length; at += chunk) {
    binary += String.fromCharCode(...bytes.subarray(at, at + chunk));
  }
  return binary;
}

export const decode = (bytes: Uint8Array): string => decodeURIComponent(escape(toBinary(bytes)));

export function encode(text: string): Uint8Array {
  const binary = unescape(encodeURIComponent(text));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
