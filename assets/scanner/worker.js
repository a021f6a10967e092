// Finds QR codes in pictures for companion/launch/page/scanner.js, off the page's own thread.
importScripts("zxing_reader.js");

const OPTIONS = { formats: ["QRCode"], textMode: "Plain", maxNumberOfSymbols: 8 };
// A wide blur suits the second way to tell dark from light, and uneven light the first.
const BINARIZERS = ["LocalAverage", "GlobalHistogram"];

async function textsIn(picture) {
  for (const binarizer of BINARIZERS) {
    const found = await ZXingWASM.readBarcodes(picture, { ...OPTIONS, binarizer });
    if (found.length) return found.map(({ text }) => text);
  }
  return [];
}

onmessage = ({ data, ports: [port] }) =>
  textsIn(data).then(
    (texts) => port.postMessage({ texts }),
    (error) => port.postMessage({ error: String(error) }),
  );
