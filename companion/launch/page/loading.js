// The screen that covers the app while it starts, and when it cannot run.
const loading = (() => {
  const WORDS = {
    en: {
      starting: "Starting…",
      downloading: "Downloading, so that it works offline…",
      updating: "Switching to the new version…",
      failed: "Companion could not start. Your saved data has not been touched.",
      stopped: "Companion stopped unexpectedly.",
      noStorage: "This browser does not let Companion open its saved data. " +
        "Leave private mode, or allow this site to store data.",
      elsewhere: "Companion is open in another tab or window. " +
        "It runs in one at a time, so that neither overwrites the other.",
      unsavedElsewhere: "The other tab has changes that it cannot save. " +
        "Export them there, or close it to go on here without them.",
      retry: "Try again",
      takeOver: "Use it here",
    },
    es: {
      starting: "Iniciando…",
      downloading: "Descargando, para que funcione sin conexión…",
      updating: "Cambiando a la versión nueva…",
      failed: "Companion no ha podido iniciarse. Tus datos guardados siguen intactos.",
      stopped: "Companion se ha detenido de forma inesperada.",
      noStorage: "Este navegador no deja que Companion abra sus datos guardados. " +
        "Sal del modo privado o permite que este sitio guarde datos.",
      elsewhere: "Companion está abierto en otra pestaña o ventana. " +
        "Solo funciona en una a la vez, para que ninguna sobrescriba a la otra.",
      unsavedElsewhere: "La otra pestaña tiene cambios que no puede guardar. " +
        "Expórtalos allí, o ciérrala para seguir aquí sin ellos.",
      retry: "Reintentar",
      takeOver: "Usarlo aquí",
    },
    de: {
      starting: "Wird gestartet …",
      downloading: "Wird heruntergeladen, damit es offline läuft …",
      updating: "Wechsel zur neuen Version …",
      failed: "Companion konnte nicht starten. Deine gespeicherten Daten sind unverändert.",
      stopped: "Companion wurde unerwartet beendet.",
      noStorage: "Dieser Browser lässt Companion nicht an seine gespeicherten Daten. " +
        "Verlasse den privaten Modus oder erlaube dieser Seite, Daten zu speichern.",
      elsewhere: "Companion ist in einem anderen Tab oder Fenster geöffnet. " +
        "Es läuft immer nur in einem, damit keins das andere überschreibt.",
      unsavedElsewhere: "Der andere Tab hat Änderungen, die er nicht speichern kann. " +
        "Exportiere sie dort, oder schließe ihn, um hier ohne sie weiterzumachen.",
      retry: "Erneut versuchen",
      takeOver: "Hier verwenden",
    },
  };
  const language =
    navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in WORDS) ?? "en";
  const screen = document.getElementById("loading");
  const [bar, button] = ["progress", "button"].map((tag) => screen.querySelector(tag));
  const [text, detail] = screen.querySelectorAll("p");
  screen.lang = language;
  let halted = false;

  return {
    language,
    /** From the request for the page to the first screen. */
    tookMs: null,
    /** Shows a stage and how far the start has come, from 0 to 1. */
    progress(stage, fraction, more = "") {
      if (halted) return;
      if (text.textContent !== WORDS[language][stage]) text.textContent = WORDS[language][stage];
      bar.value = Math.max(bar.value, fraction);
      detail.textContent = more;
    },
    /** Says why the app is not running, and offers the way on. */
    halt(reason, { more = "", label = "retry", action = () => location.reload() } = {}) {
      halted = bar.hidden = true;
      text.textContent = WORDS[language][reason];
      detail.textContent = more;
      button.textContent = WORDS[language][label];
      button.onclick = action;
      button.hidden = false;
      document.querySelector("flutter-view")?.remove();
      document.body.append(screen);
    },
    resume() {
      halted = bar.hidden = false;
      button.hidden = true;
    },
    finish() {
      loading.tookMs = Math.round(performance.now());
      if (!halted) screen.remove();
    },
  };
})();
