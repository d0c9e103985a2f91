// What axe finds serious in each language. The page is left in the one that it began in.
async () => {
  const key = "tarneeb.v1.language";
  const first = document.documentElement.lang;
  const found = [];
  for (const language of [first === "ar" ? "en" : "ar", first]) {
    // As if another tab had switched.
    localStorage[key] = JSON.stringify(language);
    dispatchEvent(new StorageEvent("storage", { key }));
    await new Promise(requestAnimationFrame);
    // Text that is still fading in has less contrast than it will have.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
    }
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    for (const { id, nodes } of violations) {
      for (const { impact, target, failureSummary } of nodes) {
        if (!["serious", "critical"].includes(impact)) continue;
        found.push(`${language}, ${id}, ${target}: ${failureSummary.replace(/\s+/g, " ")}`);
      }
    }
  }
  return found;
};
