// Adds to the page the elements that `assets.packed` compressed. It is a classic script, so that it can read its own nonce.

(async () => {
  const nonce = document.currentScript?.nonce;
  for (const pack of document.querySelectorAll("script[type='application/gzip']")) {
    const bytes = Uint8Array.from(atob(pack.textContent), (character) => character.charCodeAt(0));
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    for (const [tag, properties] of await new Response(unzipped).json())
      document.head.append(Object.assign(document.createElement(tag), { nonce }, properties));
  }
})();
