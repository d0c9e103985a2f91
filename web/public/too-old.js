// Runs before the game, in any browser, so it keeps to the oldest JavaScript.
var chromeVersion = /Chrome\/(\d+)/.exec(navigator.userAgent);
// Safari has had this since version 15.
var hasRatios = window.CSS && CSS.supports("aspect-ratio", "1");
var unwanted = hasRatios && !(chromeVersion && chromeVersion[1] < 100) ? "too-old" : "app";
document.body.removeChild(document.getElementById(unwanted));
if (unwanted === "app") document.getElementById("too-old").removeAttribute("hidden");
