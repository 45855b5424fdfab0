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

// Gives the time of each selector's first paint, from the start of the navigation.
window.watchPaints = (selectors) => {
  window.paints = new Promise((resolve, reject) => {
    const times = new Map();
    setTimeout(() => reject(new Error(`A minute passed, and only these were painted: ${[...times.keys()]}`)), 60_000);
    const channel = new MessageChannel();
    const nextFrame = () =>
      requestAnimationFrame(() => channel.port2.postMessage(selectors.filter((each) => document.querySelector(each))));
    channel.port1.onmessage = ({ data: shown }) => {
      for (const each of shown) if (!times.has(each)) times.set(each, performance.now());
      if (times.size === selectors.length) resolve(selectors.map((each) => times.get(each)));
      else nextFrame();
    };
    nextFrame();
  });
};
