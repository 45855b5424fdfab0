// The source of the running app. Its addresses are relative, so that the app can be served under any path.

function address(route, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, one]));
  return `api/${route}?${new URLSearchParams(pairs)}`;
}

async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error("The app does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The app answered with status ${response.status}.`);
}

const get = async (route, parameters) => (await request(address(route, parameters))).json();

async function post(route, content) {
  const body = JSON.stringify(content);
  const headers = { "Content-Type": "application/json" };
  // Browsers finish a small request even when its tab closes.
  return (await request(address(route), { method: "POST", headers, body, keepalive: body.length < 15000 })).json();
}

const notes = new Map();

/** Each case keeps one note object, so that an editor that is open across a refresh still updates it. */
async function scores(id, run) {
  const found = await get("scores", { id, run });
  for (const [mention, score] of Object.entries(found)) {
    const key = JSON.stringify([id, run, mention]);
    score.note = Object.assign(notes.get(key) ?? {}, score.note);
    notes.set(key, score.note);
  }
  return found;
}

export const httpSource = {
  catalogue: () => get("catalogue"),
  dialogues: () => get("dialogues"),
  dialogue: (id) => get("dialogue", { id }),
  scores,
  tour: (name) => get("tour", { name }),
  cases: (query) => get("cases", { query }),
  screenshot: (id, frame, labelled) => address("screenshot", { id, frame, labelled: Number(labelled) }),
  labels: () => get("labels"),
  writeNote: ({ run, dialogue, mention }, text, base) => post("note", { run, dialogue, mention, text, base }),
  tag: ({ run, dialogue, mention }, tag, present) => post("tag", { run, dialogue, mention, tag, present }),
  bookmark: (view, caption, tour) => post("bookmark", { view, caption, tour }),
  async exported(kind, parameters) {
    const response = await request(address(`export/${kind}`, parameters));
    const name = response.headers.get("Content-Disposition").match(/filename="(.*)"/)[1];
    return new File([await response.blob()], name);
  },
};
