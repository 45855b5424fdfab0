// Loads the corpus's screenshots and keeps the latest few.

const KEPT = 24;
const photos = new Map();

/** The { image, state } at an address. While the state is "loading", `onSettled` will be called. */
export function photoAt(address, onSettled) {
  if (!photos.has(address)) {
    const photo = { image: Object.assign(new Image(), { src: address }), state: "loading", waiting: new Set() };
    const settle = (state) => () => {
      photo.state = state;
      for (const callback of photo.waiting) callback();
      photo.waiting.clear();
    };
    photo.image.decode().then(settle("ready"), settle("broken"));
    photos.set(address, photo);
  }
  const photo = photos.get(address);
  if (photo.state === "loading") photo.waiting.add(onSettled);
  for (const [key, { state }] of photos) {
    if (photos.size > KEPT && key !== address && state !== "loading") photos.delete(key);
  }
  return photo;
}
