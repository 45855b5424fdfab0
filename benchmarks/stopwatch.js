// Times, inside the page, from a key or a click to the paint of the frame in which the result first shows.

window.startStopwatch = (eventName, read) => {
  const before = read();
  window.lap = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`A minute passed, and no ${eventName} changed ${read}`)), 60_000);
    const watch = (event) => {
      // A message that is posted in an animation frame arrives once that frame is painted.
      const channel = new MessageChannel();
      const nextFrame = () => requestAnimationFrame(() => channel.port2.postMessage(null));
      channel.port1.onmessage = () => {
        const now = read();
        if (now && now !== before) resolve(performance.now() - event.timeStamp);
        else nextFrame();
      };
      nextFrame();
    };
    window.addEventListener(eventName, watch, { once: true, capture: true });
  });
};

// Notes when each selector was first painted, and when it last was, from the start of the navigation.
window.watchPaints = (selectors) => {
  window.paints = { first: {}, last: {} };
  const channel = new MessageChannel();
  const nextFrame = () =>
    requestAnimationFrame(() =>
      channel.port2.postMessage(Object.keys(selectors).filter((name) => document.querySelector(selectors[name]))),
    );
  channel.port1.onmessage = ({ data: shown }) => {
    for (const name of shown) {
      window.paints.first[name] ??= performance.now();
      window.paints.last[name] = performance.now();
    }
    nextFrame();
  };
  nextFrame();
};
