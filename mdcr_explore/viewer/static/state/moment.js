// Works out what a view shows: the line, the frame, the mention in focus and what may be revealed of it.

/** The view with a place that the dialogue has. What it lacks is told to `complain`. */
export function placed(view, dialogue, complain) {
  const kept = (name, exists) => {
    if (view[name] === null || exists(view[name])) return view[name];
    complain(`Dialogue ${dialogue.id} has no ${name} '${view[name]}'.`);
    return null;
  };
  const mentionId = kept("mention", (id) => dialogue.mention(id));
  const mention = mentionId && dialogue.mention(mentionId);
  const action = kept("action", (index) => dialogue.actions[index]);
  const block = kept("block", (label) => dialogue.blocks.some((each) => each.label === label));
  const stated = kept("step", (index) => dialogue.steps[index]);
  // A visitor who named no dialogue is shown more than an empty floor.
  const richest = !view.id && dialogue.targets.toSorted((a, b) => b.boxes.length - a.boxes.length)[0];
  const step = dialogue.actions[action]?.line.step ?? stated ?? mention?.line.step ?? (richest ? richest.line.step : 0);
  return { ...view, id: dialogue.id, step, action, block, mention: mention?.id ?? null };
}

export function momentOf(view, dialogue) {
  const action = dialogue.actions[view.action] ?? null;
  const selected = view.mention && dialogue.mention(view.mention);
  const isAtSelected = !action && selected?.line.step === view.step;
  const line = action?.line ?? (isAtSelected ? selected.line : dialogue.steps[view.step]);
  const frame = action?.frame ?? (isAtSelected ? selected.frame : line.frame);
  const isUnaimed = !selected && !action && !view.block;
  const spokenTarget = isUnaimed && dialogue.targets.find((each) => each.line === line && each.frame === frame);
  const focus = selected || spokenTarget || null;
  const earlier = line.isAction ? dialogue.steps[view.step] : dialogue.steps[view.step - 1];
  return {
    line,
    action,
    frame,
    /** Blocks placed after this frame are new. */
    since: action ? frame - 1 : (earlier?.frame ?? frame),
    position: action?.position ?? line.start,
    selected,
    focus,
    /** The mention whose boxes belong to this frame. */
    target: focus?.boxes.length && focus.frame === frame ? focus : null,
    showsModel: view.quiz !== "phrase",
    showsGold: view.quiz === "off" || view.quiz === "gold",
  };
}
