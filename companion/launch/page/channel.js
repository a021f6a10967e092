// Lets Python call the page's own scripts, within a tap too, and lets them answer.
// The other end is companion/ui/engine/page.py.
const pageChannel = (() => {
  const SCHEME = "companion:";
  const handlers = new Map();
  let sent = Promise.resolve();

  const channel = {
    /** `handler(argument, answer)` may answer at any time, and any number of times. */
    handle: (name, handler) => void handlers.set(name, handler),
    /** To the local server, in order. The web app puts the way to its worker here. */
    deliver(body) {
      sent = sent.then(() => fetch(`${BASE}answer`, { method: "POST", body })).catch(console.warn);
    },
  };

  const plainOpen = window.open.bind(window);
  window.open = (address, ...options) => {
    if (!String(address).startsWith(SCHEME)) return plainOpen(address, ...options);
    const { tab, name, argument } = JSON.parse(decodeURIComponent(address.slice(SCHEME.length)));
    const answer = (answer = null) => channel.deliver(JSON.stringify({ tab, name, answer }));
    handlers.get(name)(argument, answer);
    return null;
  };
  return channel;
})();
