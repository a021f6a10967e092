// Flutter stops at a language tag that it cannot read, such as the "C" of a system with no locale.
(() => {
  function isReadable(tag) {
    try {
      return Boolean(new Intl.Locale(tag));
    } catch {
      return false;
    }
  }
  const given = navigator.languages?.length ? navigator.languages : [navigator.language];
  if (given === navigator.languages && given.every(isReadable)) return;
  const languages = [...given.filter(isReadable), "en"];
  Object.defineProperty(navigator, "languages", { value: languages });
  Object.defineProperty(navigator, "language", { value: languages[0] });
})();
